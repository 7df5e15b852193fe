import { createHash } from "node:crypto";
import { type Course, type Exercise, layout } from "@vecgrade/harness";
import { type Files, inFolder, json, readText } from "../files.ts";
import type { Platform } from "./platform.ts";

const SHARED = "vecgrade";

/** The same on every export, since PrairieLearn knows a question by it. */
const uuidOf = (name: string): string =>
  createHash("sha256")
    .update(name)
    .digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

function questionPage(id: string, lesson: string): string {
  // A question is a Mustache template, so other delimiters keep a lesson's double braces as they are.
  return `{{=<%vecgrade vecgrade%>=}}
<pl-question-panel>
<markdown>
${lesson.replace(/(<\/?markdown#*)>/g, "$1#>")}
</markdown>
</pl-question-panel>

<pl-file-editor file-name="${id}.ts" source-file-name="${id}.ts" ace-mode="ace/mode/typescript"></pl-file-editor>

<pl-submission-panel>
  <pl-external-grader-results></pl-external-grader-results>
  <pl-file-preview></pl-file-preview>
</pl-submission-panel>
`;
}

function question(course: Course, { id, definition, stub }: Exercise): Files {
  return inFolder(`questions/${id}`, {
    "info.json": json({
      uuid: uuidOf(`${course.title}\n${id}`),
      type: "v3",
      title: definition.title,
      topic: course.unitsOf([id])[0].title,
      singleVariant: true,
      gradingMethod: "External",
      externalGradingOptions: {
        image: "node:24-slim",
        entrypoint: `/grade/serverFilesCourse/${SHARED}/run.sh`,
        serverFilesCourse: [`${SHARED}/`],
        timeout: 120,
      },
    }),
    "question.html": questionPage(id, readText(course.root, layout.lesson(id)) ?? ""),
    [`${id}.ts`]: stub,
    "tests/exercise": id,
  });
}

export const prairieLearn: Platform = {
  title: "PrairieLearn",
  nextStep: "Copy questions/ and serverFilesCourse/ into your PrairieLearn course, and sync it.",
  showsStubs: true,
  compiledCourseIn: (folder) => readText(folder, `serverFilesCourse/${SHARED}/${layout.frozen("course")}`),
  arrange: ({ course, exercises, grader, template }) =>
    Object.assign(
      inFolder(`serverFilesCourse/${SHARED}`, { ...grader, ...template }),
      ...exercises.map((exercise) => question(course, exercise)),
    ),
};
