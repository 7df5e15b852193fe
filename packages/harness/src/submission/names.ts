import { posix } from "node:path";

/** What browsers, file managers and Canvas add to the name of a second copy. */
const COPY = String.raw`(?: ?\(\d+\)|[ _-]\d+|(?: - |[ _-])copy|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}){0,4}`;
const LANGUAGE = String.raw`\.[cm]?([jt])sx?`;
/** An editor that hides extensions adds a second one. */
const EXTENSION = String.raw`${LANGUAGE}(?:${COPY}\.(?:txt|[jt]s))?$`;

const SOURCE = new RegExp(EXTENSION, "i");
const NEVER_RUN = new RegExp(String.raw`\.(?:test|spec|d)${COPY}${EXTENSION}`, "i");
const AFTER_STEM = new RegExp(COPY + EXTENSION, "i");
const CLUTTER = /(?:^|\/)(?:\.|(?:node_modules|__MACOSX)(?:\/|$))/i;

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
export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const isOtherArchive = (path: string): boolean => /\.(?:rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path);

/** What tools leave behind. A path that climbs out with `..` counts too. */
export const isClutter = (path: string): boolean => CLUTTER.test(path);

/** A source file's name in lower case, without copy marks or extensions. */
export const originalStem = (path: string): string => nameOf(path).replace(AFTER_STEM, "").toLowerCase();

const patterns = new Map<string, RegExp>();

/** The language of the answer to exercise `id` that this file holds, if its name says that it holds one. */
export function answerLanguage(path: string, id: string): "ts" | "js" | undefined {
  const pattern =
    patterns.get(id) ?? new RegExp(`^(?:copy of )?${id.replaceAll("-", "[-_ ]?")}${COPY}${EXTENSION}`, "i");
  patterns.set(id, pattern);
  const letter = pattern.exec(nameOf(path))?.[1].toLowerCase();
  return letter === undefined ? undefined : letter === "t" ? "ts" : "js";
}
