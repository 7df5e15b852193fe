/** The Vitest file of an exercise. It holds no checks, so it stays the same when they change. */
export const publicTest = (
  id: string,
): string => `// Runs this exercise's public checks in Vitest, where breakpoints in ${id}.ts work.
import { openExercise } from "@vecgrade/harness/vitest";
import { vi } from "vitest";

const exercise = await openExercise(import.meta.url, "${id}");
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testPublicChecks(() => import("./${id}.ts"));
`;
