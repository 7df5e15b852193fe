// What paths say: which files are source, archives, answers or clutter, and which belong to a copy of the course.
import { posix } from "node:path";
import { layout } from "../course/layout.ts";
import type { ListedEntry } from "./submission.ts";

/** What browsers, file managers and Canvas add to the name of a second copy. */
const COPY = String.raw`(?: ?\(\d+\)|[ _-]\d+|(?: - |[ _-])copy|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}){0,4}`;
const LANGUAGE = String.raw`\.[cm]?([jt])sx?`;
/** An editor that hides extensions adds a second one. */
const EXTENSION = String.raw`${LANGUAGE}(?:${COPY}\.(?:txt|[jt]s))?$`;

const SOURCE = new RegExp(EXTENSION, "i");
const NEVER_RUN = new RegExp(String.raw`\.(?:test|spec|d)${COPY}${EXTENSION}`, "i");
const AFTER_STEM = new RegExp(COPY + EXTENSION, "i");
const TAR = new RegExp(String.raw`\.(?:tar(?:${COPY}\.gz)?|tgz)$`, "i");
const CLUTTER = /(?:^|\/)(?:\.|(?:node_modules|__MACOSX|thumbs\.db|desktop\.ini)(?:\/|$))/i;

/** Most paths need no tidying, and every run of `grade` reads dozens. */
const PLAIN = /^[\w-][\w.-]*(?:\/[\w-][\w.-]*)*$/;

/** One spelling for a path, whatever system wrote it. */
export const tidy = (path: string): string =>
  PLAIN.test(path) ? path : posix.normalize(path.replaceAll("\\", "/")).replace(/^\//, "").normalize();

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
/** With its last slash, or empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const isSource = (path: string): boolean => SOURCE.test(path) && !NEVER_RUN.test(path);
export const isTest = (path: string): boolean => NEVER_RUN.test(path);
export const isTar = (path: string): boolean => TAR.test(path);
export const canOpen = (path: string): boolean => /\.zip$/i.test(path) || isTar(path);
/** The extension of any kind of archive, whether or not we can open it. */
export const ARCHIVE =
  /\.(?:zipx?|rar|7z|t[gbx]z2?|tar(?:\.\w+)?|gz|bz2|xz|zst|lz4?|lzma|sitx?|cab|arj|ace|egg|alz|dmg|iso)$/i;
export const isArchive = (path: string): boolean => ARCHIVE.test(path);

/** What tools leave behind. A path that climbs out with `..` counts too. */
export const isClutter = (path: string): boolean => CLUTTER.test(path);

/** A source file's name in lower case, without copy marks or extensions. */
export const originalStem = (path: string): string => nameOf(path).replace(AFTER_STEM, "").toLowerCase();

/** What a source file would be called in an import. */
export const importName = (path: string): string => {
  const stem = originalStem(path);
  return stem === "index" ? originalStem(`${folderOf(path).slice(0, -1)}.ts`) : stem;
};

/** Every word after a slash in some code, and so the `importName` of each file that it imports, among others. */
export const namesMentioned = (code: string): string[] =>
  (code.match(/\/[^/"'`\n]{1,200}(?=["'`/])/g) ?? []).map((word) => originalStem(isSource(word) ? word : `${word}.ts`));

const patterns = new Map<string, RegExp>();

/** The language of the answer to exercise `id` that this file holds, if its name says that it holds one. */
export function answerLanguage(path: string, id: string): "ts" | "js" | undefined {
  const pattern =
    patterns.get(id) ?? new RegExp(`^(?:copy of )?${id.replaceAll("-", "[-_ ]?")}${COPY}${EXTENSION}`, "i");
  patterns.set(id, pattern);
  const letter = pattern.exec(nameOf(path))?.[1].toLowerCase();
  return letter === undefined ? undefined : letter === "t" ? "ts" : "js";
}

/** Whether a file is named as the tests of exercise `id`, such as `mean.test.ts`. */
export const isTestOf = (path: string, id: string): boolean =>
  isTest(path) && !!answerLanguage(path.replace(/\.(?:test|spec)(?=[^/]*$)/i, ""), id);

export const COURSE_FOLDERS = ["exercises", "grader", "solutions"];
const COURSE_FOLDER = new RegExp(`(?<=^|/)(?:${COURSE_FOLDERS.join("|")})(?=/|$)`, "g");

/** Whether a folder is a copy of the course. `has` gets lower case. */
export const isCheckout = (has: (path: string) => boolean): boolean =>
  COURSE_FOLDERS.filter(has).length > 1 || (has("grader") && has(layout.course));

/**
 * Keeps of a course copy only its exercises/ and the source files at its top, which may be answers. Archives at its
 * top, and source files in a folder of the student's own there, are set aside.
 */
export function withoutCourseFiles(entries: ListedEntry[]): ListedEntry[] {
  const paths = entries.map(({ path }) => path.toLowerCase());
  const present = new Set(paths);
  const parents = new Set<string>();
  for (const path of paths) {
    for (const { 0: name, index } of path.matchAll(COURSE_FOLDER)) {
      parents.add(path.slice(0, index));
      present.add(path.slice(0, index) + name);
    }
  }
  const roots = new Set([...parents].filter((parent) => isCheckout((path) => present.has(parent + path))));
  if (roots.size === 0) return entries;

  return entries.flatMap((entry, i) => {
    const names = paths[i].split("/");
    let folder = "";
    for (const [depth, name] of names.entries()) {
      if (name !== "exercises" && roots.has(folder)) {
        const [inner, deeper] = names.slice(depth + 1);
        if (inner === undefined && isSource(name)) return entry;
        const mayBeWork = inner === undefined ? isArchive(name) : !COURSE_FOLDERS.includes(name) && isSource(inner);
        return mayBeWork && deeper === undefined ? { ...entry, isSetAside: true } : [];
      }
      folder += `${name}/`;
    }
    return entry;
  });
}
