import { type Course, CourseError, type Exercise, layout } from "@vecgrade/harness";
import { Opaque, record } from "@vecgrade/harness/ship";
import { uneval } from "devalue";
import type { Node } from "ts-morph";
import { type Files, inFolder, json } from "../files.ts";
import { ENGINE } from "../shipping/engine.ts";
import { fileOf } from "../syntax.ts";
import type { ChecksOutline, OutlinedCourse } from "./outline.ts";
import type { PublicFiles } from "./public-files.ts";
import { PublicParts, printParts } from "./public-parts.ts";

/** Writes what the serializer cannot. A function's source must not go out, and nothing equals it anyway. */
const standIn: Parameters<typeof uneval>[1] = (value, js) => {
  if (typeof value === "function" || value instanceof Opaque) return js`(()=>{})`;
  if (value instanceof Error) return js`Object.assign(new Error(${value.message}),{name:${value.name}})`;
  const isInstance =
    Object.prototype.toString.call(value) === "[object Object]" && Object.getPrototypeOf(value) !== Object.prototype;
  return isInstance && js`${{ ...(value as object) }}`;
};

/** The observations of an exercise's public checks as a module. Unlike JSON, it keeps NaN, maps and `undefined`. */
const recordingModule = (exercise: Exercise): string =>
  `// @ts-nocheck\n// Written by \`grade handout\`: what the public checks expect.\nexport default ${uneval(record(exercise), standIn)};\n`;

function courseModule(course: Course, ids: string[]): string {
  const units = course.unitsOf(ids);
  const assignments = course.assignmentsOf(ids).map(({ id, exercises, noCredit }) => ({ id, exercises, noCredit }));
  const numbers = Object.fromEntries(ids.map((id) => [id, course.numberOf(id)]));
  const library = Object.keys(course.library);
  const definition = { title: course.title, seed: "unused", library, units, numbers, assignments };
  // Its types come from zod, which a handout does not install.
  return `// @ts-nocheck\nimport { defineCourse } from "${ENGINE}";\n\nexport default defineCourse(${json(definition).trim()});\n`;
}

function definitionOf({ definition: { title, hints, repairHint } }: Exercise, outline: ChecksOutline): string {
  const checks = outline.public.map((check) => `        ${check.getText()},\n`).join("");
  const fields = [
    `title: ${JSON.stringify(title)}`,
    `checks: {\n${checks}    }`,
    outline.curve?.getText(),
    "recording: recordedObservations",
    `hints: ${JSON.stringify(hints)}`,
    repairHint === false ? "repairHint: false" : undefined,
  ];
  return `export default defineExercise({\n${fields.flatMap((field) => (field ? `    ${field},\n` : [])).join("")}});`;
}

/** A handout's grader/ folder. The whole modules that it needs are added to `shared`. */
export async function publicGrader(outlined: OutlinedCourse, ids: string[], shared: PublicFiles): Promise<Files> {
  const { course, graph, outlines, staffParts } = outlined;
  const needed = new PublicParts(graph, staffParts);
  for (const id of ids) {
    const { public: checks, curve } = outlines.get(id) as ChecksOutline;
    const file = layout.checks(id);
    const tests = layout.tests(id, "public");
    if (graph.text(tests)) needed.addWhole(graph.source(tests), [tests]);
    else if (checks.length === 0) {
      throw new CourseError(
        `A handout needs a public check of ${id}: one with \`public: true\` in ${file}, or a test in ${tests}.`,
      );
    }
    for (const check of checks) needed.add(check, [`${file}: the public check ${labelOf(check)}`]);
    if (curve) needed.add(curve, [`${file}: the curve`]);
  }

  const files: Files = { [layout.course]: courseModule(course, ids) };
  for (const { origin, importer } of needed.modules) {
    if (origin.kind === "grader") files[origin.file] = graph.text(origin.file);
    else shared.add(origin, importer);
  }
  const readByGrader = needed.modules.flatMap(({ origin }) => (origin.kind === "exercises" ? origin.file : []));
  for (const source of new Set([...needed.parts].map((part) => part.getSourceFile()))) {
    files[fileOf(source)] = printParts(source, needed.parts);
  }
  for (const id of ids) {
    const exercise = await course.exercise(id);
    const imports = [
      `import { defineExercise } from "${ENGINE}";`,
      `import recordedObservations from "./recordings/${id}.ts";`,
    ];
    const definition = definitionOf(exercise, outlines.get(id) as ChecksOutline);
    files[layout.checks(id)] = printParts(graph.source(layout.checks(id)), needed.parts, imports, [definition]);
    files[`grader/recordings/${id}.ts`] = recordingModule(exercise);
    // Students may read these tests, so they keep their types and comments.
    const tests = layout.tests(id, "public");
    if (tests in files) files[tests] = `// @ts-nocheck\n${graph.text(tests)}`;
    files[layout.stub(id)] = exercise.stub;
    Object.assign(files, inFolder(layout.otherStubs(id), exercise.otherStubs));
    const given = Object.keys(exercise.given);
    if (given.length > 0) files[layout.givenList(id)] = json(given);
    readByGrader.push(...given);
  }
  // A student's edits to these must not change what the public checks say.
  for (const file of shared.reachedFrom(readByGrader)) files[layout.pristine(file)] = shared.files[file];
  return files;
}

const labelOf = (check: Node): string => check.getChildAtIndex(0).getText().replace("...", "made by a spread");
