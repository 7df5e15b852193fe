import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Course } from "@vecgrade/harness";

/** A course file's text with Unix line ends, if it exists. */
export function readCourseFile(course: Course, file: string): string | undefined {
  const path = join(course.root, file);
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n") : undefined;
}

export function writeCourseFile(course: Course, file: string, text: string): void {
  const path = join(course.root, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
