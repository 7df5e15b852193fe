// Runs this exercise's public checks in Vitest, where breakpoints in shape-puzzles.ts work.
import { openExercise } from "@vecgrade/harness/vitest";
import { vi } from "vitest";

const exercise = await openExercise(import.meta.url, "shape-puzzles");
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testPublicChecks(() => import("./shape-puzzles.ts"));
