import type { Course, Exercise } from "@vecgrade/harness";
import type { Files } from "../files.ts";

interface Materials {
  course: Course;
  exercises: Exercise[];
  /** The engine and the compiled course. */
  grader: Files;
  template: Files;
}

export interface Platform {
  title: string;
  nextStep: string;
  /** Whether students get the stubs from it. */
  showsStubs: boolean;
  arrange(materials: Materials): Files;
  /** The text of the compiled course in an earlier export, if the folder has one. */
  compiledCourseIn(folder: string): string | undefined;
}
