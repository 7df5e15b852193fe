// Runs this exercise's public checks in Vitest, where breakpoints in step-size.ts work.
import { openExercise } from "@vecgrade/harness/vitest";
import { vi } from "vitest";

const exercise = await openExercise(import.meta.url, "step-size");
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testPublicChecks(() => import("./step-size.ts"));
