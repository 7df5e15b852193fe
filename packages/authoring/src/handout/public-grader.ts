import { type Course, CourseError, type Exercise, layout } from "@vecgrade/harness";
import type { Node } from "ts-morph";
import { type Files, json } from "../files.ts";
import { ENGINE } from "../shipping/engine.ts";
import { ModuleGraph } from "./extract/module-graph.ts";
import type { Outline } from "./extract/outline.ts";
import { printParts } from "./extract/print.ts";
import { Reach } from "./extract/reach.ts";
import { fileOf } from "./extract/sources.ts";
import { staffParts } from "./extract/staff-parts.ts";
import type { PublicFiles } from "./public-files.ts";
import { recordingModule } from "./recording.ts";
import type { Survey } from "./survey.ts";

function courseModule(course: Course, ids: string[]): string {
  const units = course.unitsOf(ids);
  const definition = { title: course.title, seed: "unused", library: Object.keys(course.library), units };
  return `import { defineCourse } from "${ENGINE}";\n\nexport default defineCourse(${json(definition).trim()});\n`;
}

function definitionOf({ definition: { title, hints } }: Exercise, outline: Outline): string {
  const checks = outline.public.map((check) => `        ${check.getText()},\n`).join("");
  const fields = [
    `title: ${JSON.stringify(title)}`,
    `checks: {\n${checks}    }`,
    outline.curve?.getText(),
    "recording: recordedObservations",
    `hints: ${JSON.stringify(hints)}`,
  ];
  return `export default defineExercise({\n${fields.flatMap((field) => (field ? `    ${field},\n` : [])).join("")}});`;
}

/** A handout's grader/ folder. The whole modules that it needs are added to `shared`. */
export async function publicGrader(survey: Survey, ids: string[], shared: PublicFiles): Promise<Files> {
  const { course, origins, sources, outlines } = survey;
  const graph = new ModuleGraph(origins, sources);
  const reach = new Reach(graph, staffParts(outlines, graph));
  for (const id of ids) {
    const { public: checks, curve } = outlines.get(id) as Outline;
    const file = layout.checks(id);
    if (checks.length === 0)
      throw new CourseError(`${file}: a handout needs at least one check with \`public: true\`.`);
    for (const check of checks) reach.add(check, [`${file}: the public check ${labelOf(check)}`]);
    if (curve) reach.add(curve, [`${file}: the curve`]);
  }

  const files: Files = { [layout.course]: courseModule(course, ids) };
  for (const { origin, importer } of reach.modules) {
    if (origin.kind === "grader") files[origin.file] = sources.text(origin.file);
    else shared.add(origin, importer);
  }
  for (const source of new Set([...reach.parts].map((part) => part.getSourceFile()))) {
    files[fileOf(source)] = printParts(source, reach.parts);
  }
  for (const id of ids) {
    const exercise = await course.exercise(id);
    const imports = [
      `import { defineExercise } from "${ENGINE}";`,
      `import recordedObservations from "./recordings/${id}.ts";`,
    ];
    const definition = definitionOf(exercise, outlines.get(id) as Outline);
    files[layout.checks(id)] = printParts(sources.get(layout.checks(id)), reach.parts, imports, [definition]);
    files[`grader/recordings/${id}.ts`] = recordingModule(exercise);
    files[layout.stub(id)] = exercise.stub;
  }
  return files;
}

const labelOf = (check: Node): string => check.getChildAtIndex(0).getText().replace("...", "made by a spread");
