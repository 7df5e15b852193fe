import { closest } from "fastest-levenshtein";
import type { Course } from "./course.ts";
import { CourseError } from "./course-error.ts";

/** The exercises that these ids and units name, in course order. No names select them all. */
export function selectExercises(course: Course, names: string[]): string[] {
  if (names.length === 0) return course.ids;
  const chosen = names.flatMap((name) => {
    const unit = course.units.find((unit) => unit.id === name);
    if (unit) return unit.exercises;
    if (course.ids.includes(name)) return [name];
    const nearest = closest(name.toLowerCase(), [...course.ids, ...course.units.map((unit) => unit.id)]);
    throw new CourseError(`There is no exercise or unit "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`);
  });
  return course.ids.filter((id) => chosen.includes(id));
}

/** As `selectExercises`, for commands that take exactly one. */
export function selectExercise(course: Course, name: string): string {
  const [first] = selectExercises(course, [name]);
  if (first !== name) throw new CourseError(`"${name}" is a unit. Name one exercise, such as "${first}".`);
  return name;
}
