// Runs this exercise's public checks in Vitest, where breakpoints in mini-batches.ts work.
import { openExercise } from "@vecgrade/harness/vitest";
import { vi } from "vitest";

const exercise = await openExercise(import.meta.url, "mini-batches");
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testPublicChecks(() => import("./mini-batches.ts"));
