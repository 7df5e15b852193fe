import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { validateId } from "@vecgrade/harness/validate";
import { type ArrayLiteralExpression, type Node, SyntaxKind } from "ts-morph";
import { adoptedFiles, type OwnSuite } from "./adopt.ts";
import { readText, writeFiles } from "./files.ts";
import { windowsProblem } from "./shipping/portable-names.ts";
import { makeStub } from "./stubs/make-stub.ts";
import { stubChanges, writeStubs } from "./stubs/stubs.ts";
import { parse } from "./syntax.ts";

const titleOf = (id: string): string => id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");

const lesson = (id: string): string => `# ${titleOf(id)}

Teach the idea here, with a small worked example.

## Your task

In \`${id}.ts\`, write \`countPositive(numbers)\`, which returns how many of the numbers are greater than zero.
It must not change its argument.
`;

const SOLUTION = `/** How many of the numbers are greater than zero. */
export function countPositive(numbers: number[]): number {
  return numbers.filter((x) => x > 0).length;
}
`;

const checks = (id: string): string => `import { defineExercise } from "@vecgrade/harness";
import { countPositive } from "../${layout.solution(id)}";

export default defineExercise({
  title: "${titleOf(id)}",
  reference: { countPositive },
  hints: ["Which array method keeps only the entries that pass a test?"],
  checks: {
    "a short list": { public: true, points: 1, run: (s) => s.countPositive([3, -2, 0, 1, 7]) },
    "any list": {
      points: 3,
      run: (s, random) => s.countPositive(Array.from({ length: 3 + random.case }, () => random.decimal(-2, 2))),
    },
  },
  mistakes: {
    "Zero is counted, but it is not greater than zero.": {
      countPositive: (numbers) => numbers.filter((x) => x >= 0).length,
    },
  },
});
`;

/** The three files that staff write, for a small exercise that is sound as it stands. */
const startingFiles = (id: string): Record<string, string> => ({
  [layout.lesson(id)]: lesson(id),
  [layout.solution(id)]: SOLUTION,
  [layout.checks(id)]: checks(id),
});

const fieldOf = (object: Node | undefined, name: string): Node | undefined =>
  object
    ?.getChildrenOfKind(SyntaxKind.PropertyAssignment)
    .find((field) => field.getName().replace(/["']/g, "") === name)
    ?.getInitializer();

/** The file's text with one more item in the list, laid out like its neighbours. */
function appended(list: ArrayLiteralExpression, item: string): string {
  const text = list.getSourceFile().getFullText();
  const last = list.getElements().at(-1);
  if (!last) return text.slice(0, list.getStart() + 1) + item + text.slice(list.getStart() + 1);
  const lineBreak = /\r?\n[ \t]*$/.exec(text.slice(0, last.getStart()))?.[0];
  // A comment at the end of the last item's line stays with that item.
  const [, comma, comment = ""] = /^(,?)([ \t]*\/\/[^\r\n]*)?/.exec(text.slice(last.getEnd())) as string[];
  const rest = text.slice(last.getEnd() + comma.length + comment.length);
  const gap = lineBreak ?? (comment ? "\n" : " ");
  return `${text.slice(0, last.getEnd())},${comment}${gap}${item}${comma}${rest}`;
}

/** The text of course.ts with `id` at the end of `unit`, which is added if it is new. */
export function withExerciseListed(source: string, id: string, unit: string, isNewUnit: boolean): string {
  const objects = parse(layout.course, source).getDescendantsOfKind(SyntaxKind.ObjectLiteralExpression);
  const isUnit = (object: Node): boolean => fieldOf(object, "id")?.getText().slice(1, -1) === unit;
  const owner = objects.find((object) => (isNewUnit ? fieldOf(object, "units") : isUnit(object)));
  const field = isNewUnit ? "units" : "exercises";
  const list = fieldOf(owner, field)?.asKind(SyntaxKind.ArrayLiteralExpression);
  if (!list) {
    throw new CourseError(`${layout.course}: "${id}" can only be added where \`${field}\` is written out as a list.`);
  }
  return appended(list, isNewUnit ? `{ id: "${unit}", title: "${titleOf(unit)}", exercises: ["${id}"] }` : `"${id}"`);
}

interface NewExercise {
  /** The files for staff to edit. */
  files: string[];
  unit: string;
  isNewUnit: boolean;
}

/**
 * Writes an exercise and lists it at the end of a unit, by default the last. It is made of `suite`, or else is a small
 * working one. Nothing is written unless all can be.
 */
export async function newExercise(
  course: Course,
  id: string,
  unit = course.units.at(-1)?.id ?? "first-unit",
  suite?: OwnSuite,
): Promise<NewExercise> {
  validateId(id);
  validateId(unit);
  const problem = windowsProblem(id);
  if (problem) throw new CourseError(`${problem}. Choose another id.`);
  const units = course.units.map((each) => each.id);
  if (course.ids.includes(id)) throw new CourseError(`The course already has an exercise "${id}".`);
  if ([...units, unit].includes(id)) throw new CourseError(`"${id}" is the id of a unit. Choose another.`);
  const assignment = course.assignments.find((each) => [id, unit].includes(each.id));
  if (assignment) throw new CourseError(`"${assignment.id}" is the id of an assignment. Choose another.`);
  if (course.ids.includes(unit)) throw new CourseError(`"${unit}" is an exercise, not a unit.`);

  const files = suite ? adoptedFiles(id, suite) : startingFiles(id);
  // Staff may have written the lesson first, or put their own files in place.
  if (suite)
    files[layout.lesson(id)] =
      readText(course.root, layout.lesson(id)) ?? `# ${titleOf(id)}\n\nComplete \`${id}.ts\`.\n`;
  const isInTheWay = (file: string): boolean =>
    !!lstatSync(join(course.root, file), { throwIfNoEntry: false }) &&
    !(suite && file in files && readText(course.root, file) === files[file]);
  const taken = [
    ...Object.keys(files),
    layout.checks(id),
    layout.tests(id, "hidden"),
    layout.tests(id, "public"),
    layout.answer(id),
    layout.stub(id),
    layout.publicTest(id),
  ].find(isInTheWay);
  if (taken) throw new CourseError(`${taken} already exists, so nothing was written. Move it, or choose another id.`);

  const isNewUnit = !units.includes(unit);
  const listing = withExerciseListed(readFileSync(join(course.root, layout.course), "utf8"), id, unit, isNewUnit);
  for (const file of Object.keys(files).filter((file) => file.startsWith("solutions/"))) makeStub(file, files[file]);
  writeFiles(course.root, files);
  writeStubs(course, await stubChanges(course, id));
  writeFiles(course.root, { [layout.course]: listing });
  return { files: Object.keys(files), unit, isNewUnit };
}
