import { unlinkSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, filesIn, layout, solutionFiles } from "@vecgrade/harness";
import { readText, writeFiles } from "../files.ts";
import { asImportedAt } from "../solution-files.ts";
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
  /** Absent if the solution no longer has this file. */
  text?: string;
}

/** The stub of each file that the student writes, by its path in the exercise's folder. */
async function makeStubs(course: Course, id: string): Promise<Map<string, string>> {
  const stubs = new Map<string, string>();
  // A new exercise is not listed yet.
  const ids = [...course.ids, id];
  for (const [file, path] of solutionFiles(course.root, id)) {
    const solution = readText(course.root, file);
    if (solution === undefined) throw new CourseError(`${layout.course} lists "${id}", but ${file} is missing.`);
    if (stubs.has(path)) throw new CourseError(`${file} and ${layout.solution(id)} cannot have the same name.`);
    const moved = asImportedAt(`${layout.folder(id)}/${path}`, file, solution, ids);
    stubs.set(path, makeStub(file, await solutionForStub(course, id, moved)));
  }
  return stubs;
}

/** The files of one exercise that differ from what its solution now gives. */
export async function stubChanges(course: Course, id: string): Promise<StubChange[]> {
  const stubs = await makeStubs(course, id);
  const changes: StubChange[] = [];
  /** `ours` is what the file holds if nobody has edited it. */
  function expect(file: string, text: string | undefined, ours?: string): void {
    const found = readText(course.root, file);
    if (found !== text) changes.push({ file, state: found === undefined || found === ours ? "stale" : "edited", text });
  }
  for (const path of new Set([...stubs.keys(), ...filesIn(course.root, layout.otherStubs(id))])) {
    const pristine = path === `${id}.ts` ? layout.stub(id) : `${layout.otherStubs(id)}/${path}`;
    const previous = readText(course.root, pristine);
    expect(`${layout.folder(id)}/${path}`, stubs.get(path), previous);
    expect(pristine, stubs.get(path), previous);
  }
  expect(layout.publicTest(id), publicTest(id));
  return changes;
}

export function writeStubs(course: Course, changes: StubChange[]): void {
  for (const { file, text } of changes.filter(({ state }) => state === "stale")) {
    if (text === undefined) unlinkSync(join(course.root, file));
    else writeFiles(course.root, { [file]: text });
  }
}
