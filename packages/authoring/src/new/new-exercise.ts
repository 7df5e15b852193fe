import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { validateId } from "@vecgrade/harness/validate";
import { writeFiles } from "../files.ts";
import { stubChanges, writeStubs } from "../stubs/stubs.ts";
import { enlist } from "./enlist.ts";
import { template } from "./template.ts";

export interface NewExercise {
  /** The files for staff to edit. */
  files: string[];
  unit: string;
  isNewUnit: boolean;
}

/** Writes a working exercise and lists it at the end of a unit, by default the last. Any refusal comes first. */
export function newExercise(course: Course, id: string, unit = course.units.at(-1)?.id ?? "first-unit"): NewExercise {
  validateId(id);
  validateId(unit);
  const units = course.units.map((each) => each.id);
  if (course.ids.includes(id)) throw new CourseError(`The course already has an exercise "${id}".`);
  if ([...units, unit].includes(id)) throw new CourseError(`"${id}" is the id of a unit. Choose another.`);
  if (course.ids.includes(unit)) throw new CourseError(`"${unit}" is an exercise, not a unit.`);

  const files = template(id);
  const taken = [...Object.keys(files), layout.answer(id), layout.stub(id), layout.publicTest(id)].find((file) =>
    lstatSync(join(course.root, file), { throwIfNoEntry: false }),
  );
  if (taken) throw new CourseError(`${taken} already exists, so nothing was written. Move it, or choose another id.`);

  const isNewUnit = !units.includes(unit);
  const listing = enlist(readFileSync(join(course.root, layout.course), "utf8"), id, unit, isNewUnit);
  writeFiles(course.root, files);
  writeStubs(course, stubChanges(course, id));
  writeFiles(course.root, { [layout.course]: listing });
  return { files: Object.keys(files), unit, isNewUnit };
}
