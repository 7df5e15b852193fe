import { type Course, layout } from "@vecgrade/harness";
import { type Outline, outlineOf } from "./extract/outline.ts";
import { Sources } from "./extract/sources.ts";
import { Origins } from "./origins.ts";

/** A course's code, read for taking apart. */
export interface Survey {
  course: Course;
  origins: Origins;
  sources: Sources;
  /** Of every exercise, since one that is held back has secrets too. */
  outlines: Map<string, Outline>;
}

export async function surveyOf(course: Course): Promise<Survey> {
  const origins = new Origins(course);
  const sources = new Sources(origins.root);
  const exercises = await Promise.all(course.ids.map((id) => course.exercise(id)));
  const outlines = new Map(exercises.map((one) => [one.id, outlineOf(one, sources.get(layout.checks(one.id)))]));
  return { course, origins, sources, outlines };
}
