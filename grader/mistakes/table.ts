import type { ExerciseDefinition } from "@vecgrade/harness";

/** Wrong versions of an exercise's exports, by the sentence that the student reads. */
export type Mistakes<Exports> = ExerciseDefinition<Exports>["mistakes"];

/** A table of mistakes with each entry put in the form that one exercise needs. */
export function adapted<From, To>(mistakes: Record<string, From>, adapt: (mistake: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(mistakes).map(([sentence, mistake]) => [sentence, adapt(mistake)]));
}
