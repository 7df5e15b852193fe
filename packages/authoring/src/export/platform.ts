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
  arrange(materials: Materials): Files;
}
