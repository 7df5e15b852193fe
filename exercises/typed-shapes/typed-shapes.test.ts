// Runs this exercise's public checks in Vitest, where breakpoints in typed-shapes.ts work.
import { openExercise } from "@vecgrade/harness/vitest";
import { vi } from "vitest";

const exercise = await openExercise(import.meta.url, "typed-shapes");
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testPublicChecks(() => import("./typed-shapes.ts"));
