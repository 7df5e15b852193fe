import { type Course, CourseError, layout } from "@vecgrade/harness";
import { readText, writeFiles } from "../files.ts";
import { makeStub } from "./make-stub.ts";
import { solutionForStub } from "./special-tasks.ts";

/** The Vitest file of an exercise. It holds no checks, so it stays the same when they change. */
const publicTest = (
  id: string,
): string => `// Runs this exercise's public checks in Vitest, where breakpoints in ${id}.ts work.
import { openExercise } from "@vecgrade/harness/vitest";
import { vi } from "vitest";

const exercise = await openExercise(import.meta.url, "${id}");
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testPublicChecks(() => import("./${id}.ts"));
`;

interface StubChange {
  file: string;
  /** An edited file is left as it is. */
  state: "stale" | "edited";
  text: string;
}

/** The files of one exercise that differ from what its solution now gives. */
export function stubChanges(course: Course, id: string): StubChange[] {
  const solution = readText(course.root, layout.solution(id));
  if (solution === undefined)
    throw new CourseError(`${layout.course} lists "${id}", but ${layout.solution(id)} is missing.`);
  const stub = makeStub(layout.solution(id), solutionForStub(course, id, solution));
  const previous = readText(course.root, layout.stub(id));
  const changes: StubChange[] = [];
  /** `ours` is what the file holds if nobody has edited it. */
  function expect(file: string, text: string, ours?: string): void {
    const found = readText(course.root, file);
    if (found !== text) changes.push({ file, state: found === undefined || found === ours ? "stale" : "edited", text });
  }
  expect(layout.answer(id), stub, previous);
  expect(layout.stub(id), stub, previous);
  expect(layout.publicTest(id), publicTest(id));
  return changes;
}

export function writeStubs(course: Course, changes: StubChange[]): void {
  for (const { file, state, text } of changes) if (state === "stale") writeFiles(course.root, { [file]: text });
}
