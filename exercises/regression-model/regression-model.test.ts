// Runs this exercise's public checks in Vitest, where breakpoints in regression-model.ts work.
import { openExercise } from "@vecgrade/harness/vitest";
import { vi } from "vitest";

const exercise = await openExercise(import.meta.url, "regression-model");
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testPublicChecks(() => import("./regression-model.ts"));
