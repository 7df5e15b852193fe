import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { makeStub } from "./make-stub.ts";

export interface StubChange {
  file: string;
  /** An edited file is left as it is. */
  state: "stale" | "edited";
  stub: string;
}

/** A course file's text with Unix line ends, if it exists. */
export function readCourseFile(course: Course, file: string): string | undefined {
  const path = join(course.root, file);
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n") : undefined;
}

/** The files of one exercise that differ from the stub that its solution now gives. */
export function stubChanges(course: Course, id: string): StubChange[] {
  const solution = readCourseFile(course, layout.solution(id));
  if (solution === undefined)
    throw new CourseError(`${layout.course} lists "${id}", but ${layout.solution(id)} is missing.`);
  const stub = makeStub(layout.solution(id), solution);
  const previous = readCourseFile(course, layout.stub(id));
  const answer = readCourseFile(course, layout.answer(id));

  const changes: StubChange[] = [];
  if (answer !== stub) {
    const untouched = answer === undefined || answer === previous;
    changes.push({ file: layout.answer(id), state: untouched ? "stale" : "edited", stub });
  }
  if (previous !== stub) changes.push({ file: layout.stub(id), state: "stale", stub });
  return changes;
}

export function writeStubs(course: Course, changes: StubChange[]): void {
  for (const { file, stub } of changes.filter(({ state }) => state === "stale")) {
    const path = join(course.root, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, stub);
  }
}
