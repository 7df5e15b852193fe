import { layout } from "../course/layout.ts";
import type { Entry } from "./entry.ts";
import { isArchive, isSource } from "./names.ts";

export const COURSE_FOLDERS = ["exercises", "grader", "solutions"];
const COURSE_FOLDER = new RegExp(`(?<=^|/)(?:${COURSE_FOLDERS.join("|")})(?=/|$)`, "g");

/** Whether a folder is a copy of the course. `has` gets lower case. */
export const isCheckout = (has: (path: string) => boolean): boolean =>
  COURSE_FOLDERS.filter(has).length > 1 || (has("grader") && has(layout.course));

/**
 * Keeps of a course copy only its exercises/ and the source files at its top, which may be answers. Archives at its
 * top, and source files in a folder of the student's own there, are set aside.
 */
export function withoutCourseFiles(entries: Entry[]): Entry[] {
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
