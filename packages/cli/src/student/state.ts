import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The grader never reads a folder whose name starts with a dot, so nothing here can pass for an answer. */
export const STATE = ".vecgrade";

/** Makes the folders that `file` needs, and returns its full path. `file` is under STATE and relative to the course. */
export function prepareState(root: string, file: string): string {
  const path = join(root, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(join(root, STATE, ".gitignore"), "*\n");
  return path;
}
