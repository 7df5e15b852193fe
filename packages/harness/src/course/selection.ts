// What the names on a command line stand for: ids, units, assignments, numbers and paths.
import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { closest } from "fastest-levenshtein";
import type { AssignmentDefinition } from "./assignment-definition.ts";
import type { Course } from "./course.ts";
import { CourseError } from "./course-error.ts";

/** `npm run` and `pnpm` move to the project's folder, and note where the user was. */
const userFolder = (): string => (process.env.npm_lifecycle_event === "grade" && process.env.INIT_CWD) || process.cwd();

/** The exercises whose folders hold a path that exists, or lie in it. */
function exercisesAt(course: Course, path: string): string[] {
  const fromRoot = relative(realpathSync.native(course.root), realpathSync.native(path));
  const [top, folder] = isAbsolute(fromRoot) ? [] : fromRoot.split(sep);
  return top === "exercises" ? course.ids.filter((id) => folder === undefined || id === folder) : [];
}

/** The exercise whose folder the user is in. */
export function exerciseHere(course: Course): string | undefined {
  const [id, another] = existsSync(userFolder()) ? exercisesAt(course, userFolder()) : [];
  return another ? undefined : id;
}

function exercisesNamed(course: Course, name: string): string[] {
  const groups = [...course.units, ...course.assignments];
  const group = groups.find(({ id }) => id === name);
  if (group) return group.exercises;
  if (course.ids.includes(name)) return [name];
  if (/^\d+$/.test(name)) {
    const id = course.ids.find((id) => course.numberOf(id) === Number(name));
    if (id) return [id];
    throw new CourseError(`There is no exercise ${name} here. The command \`list\` shows their numbers.`);
  }

  const path = name.replaceAll("\\", "/");
  const onDisk = name && [userFolder(), course.root].map((folder) => resolve(folder, path)).find(existsSync);
  const found = onDisk ? exercisesAt(course, onDisk) : [];
  if (found.length > 0) return found;
  // Whoever names alice/sgd.ts wants that file graded, and must not be shown the score of another.
  if (onDisk) {
    throw new CourseError(`${name} is not in an exercise's folder. To grade work from elsewhere, use --submission.`);
  }

  // A file that was deleted, or that is named without its folder.
  const [, stem = ""] =
    /(?:^|\/)exercises\/([^/]+)/.exec(path) ?? /^(?:\.\/)?([^/.]+)(?:\.[jt]s|\/)?$/.exec(path) ?? [];
  if (course.ids.includes(stem.toLowerCase())) return [stem.toLowerCase()];
  const word = stem || (/([^/.]+)[^/]*\/?$/.exec(path)?.[1] ?? name);
  const nearest = closest(word.toLowerCase(), [...course.ids, ...groups.map(({ id }) => id)]);
  const kinds = course.assignments.length > 0 ? "exercise, unit or assignment" : "exercise or unit";
  throw new CourseError(`There is no ${kinds} "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`);
}

/** The exercises that these names stand for, in course order. No names select them all. */
export function selectExercises(course: Course, names: string[]): string[] {
  if (names.length === 0) return course.ids;
  const chosen = names.flatMap((name) => exercisesNamed(course, name));
  return course.ids.filter((id) => chosen.includes(id));
}

/** As `selectExercises`, for commands that take exactly one. */
export function selectExercise(course: Course, name: string): string {
  const [first, another] = selectExercises(course, [name]);
  const isIn = (groups: { id: string }[]): boolean => groups.some(({ id }) => id === name);
  const kind = isIn(course.assignments)
    ? "an assignment"
    : isIn(course.units)
      ? "a unit"
      : another && "several exercises";
  if (!kind) return first;
  throw new CourseError(`"${name}" is ${kind}. Name one exercise, such as "${first}".`);
}

/** The assignment whose rules hold for a command that is given these names: the one among them that holds all the rest. */
export function selectAssignment(course: Course, names: string[]): AssignmentDefinition | undefined {
  const [assignment, another] = course.assignments.filter(({ id }) => names.includes(id));
  const isAll = assignment && !another && selectExercises(course, names).length === assignment.exercises.length;
  return isAll ? assignment : undefined;
}

/** As `selectAssignment`, for commands that give marks, which must not drop an assignment's rules unnoticed. */
export function soleAssignment(course: Course, names: string[]): AssignmentDefinition | undefined {
  const named = course.assignments.find(({ id }) => names.includes(id));
  if (!named || selectAssignment(course, names)) return named;
  throw new CourseError(`"${named.id}" is an assignment, with its own deadline and total. Name it alone.`);
}
