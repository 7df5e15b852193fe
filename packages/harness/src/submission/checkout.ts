import { layout } from "../course/layout.ts";
import type { Entry } from "./entry.ts";
import { isSource } from "./names.ts";

const COURSE_FOLDERS = ["exercises", "grader", "solutions"];
const COURSE_FOLDER = new RegExp(`(?<=^|/)(?:${COURSE_FOLDERS.join("|")})(?=/|$)`, "g");

/** Whether a folder is a copy of the course. `has` gets lower case. */
export const isCheckout = (has: (path: string) => boolean): boolean =>
  COURSE_FOLDERS.filter(has).length > 1 || (has("grader") && has(layout.course));

/** Keeps of a course copy only its exercises/ and the source files at its top, which may be answers. */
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

  function isStudents(path: string): boolean {
    let folder = "";
    for (const name of path.split("/")) {
      if (name !== "exercises" && roots.has(folder)) return folder + name === path && isSource(name);
      folder += `${name}/`;
    }
    return true;
  }
  return entries.filter((_, i) => isStudents(paths[i]));
}
