import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { type Course, CourseError, type Exercise, layout } from "@vecgrade/harness";
import { strFromU8, unzipSync, type Zippable, zipSync } from "fflate";
import { type Files, inFolder, isScript, json, readText } from "../files.ts";

interface ExportContents {
  course: Course;
  exercises: Exercise[];
  /** The engine and the compiled course. */
  grader: Files;
  template: Files;
  /** The id of the assignment whose rules it follows, or empty. */
  assignment: string;
}

export interface ExportPlatform {
  title: string;
  nextStep: string;
  /** Whether students get the stubs from it. */
  showsStubs: boolean;
  /** Students can download it, so it holds only what a handout does. */
  isPublic?: boolean;
  arrange(contents: ExportContents): Files;
  /** The text of the compiled course in an earlier export, if the folder has one. */
  compiledCourseIn(folder: string): string | undefined;
}

const ARCHIVE = "autograder.zip";
const UNIX = 3;
/** A fixed date, so that the same course gives the same bytes. */
const mtime = new Date(2000, 0, 1);

function zip(files: Files): Buffer {
  const entries: Zippable = {};
  for (const [file, content] of Object.entries(files)) {
    const mode = isScript(content) ? 0o100755 : 0o100644;
    entries[file] = [Buffer.from(content), { os: UNIX, attrs: mode * 2 ** 16, mtime }];
  }
  return Buffer.from(zipSync(entries));
}

function compiledCourseIn(folder: string): string | undefined {
  const [path, file] = [join(folder, ARCHIVE), layout.frozen("course")];
  if (!existsSync(path)) return undefined;
  return strFromU8(unzipSync(readFileSync(path), { filter: ({ name }) => name === file })[file]);
}

const gradescope: ExportPlatform = {
  title: "Gradescope",
  nextStep: `Upload ${ARCHIVE} as the assignment's autograder.`,
  showsStubs: false,
  compiledCourseIn,
  arrange: ({ grader, template, assignment }) => ({ [ARCHIVE]: zip({ ...grader, ...template, assignment }) }),
};

const SERVER_FOLDER = "vecgrade";

/** The same on every export, since PrairieLearn knows a question by it. */
const uuidOf = (name: string): string =>
  createHash("sha256")
    .update(name)
    .digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

function questionPage(lesson: string, written: string[], given: string[]): string {
  const editors = written.map(
    (file) =>
      `<pl-file-editor file-name="${file}" source-file-name="${file}" ace-mode="ace/mode/typescript"></pl-file-editor>`,
  );
  const downloads = given.map(
    (file) => `<p><pl-file-download file-name="${file}" directory="clientFilesQuestion"></pl-file-download></p>\n`,
  );
  // A question is a Mustache template, so other delimiters keep a lesson's double braces as they are.
  return `{{=<%vecgrade vecgrade%>=}}
<pl-question-panel>
<markdown>
${lesson.replace(/(<\/?markdown#*)>/g, "$1#>")}
</markdown>
${downloads.join("")}</pl-question-panel>

${editors.join("\n")}

<pl-submission-panel>
  <pl-external-grader-results></pl-external-grader-results>
  <pl-file-preview></pl-file-preview>
</pl-submission-panel>
`;
}

function question(course: Course, { id, definition, stub, otherStubs, given }: Exercise): Files {
  // A submission there is one flat folder, where the grader finds each file by its name.
  const flat = (files: Files): Files =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [posix.basename(path), text]));
  const names = [`${id}.ts`, ...Object.keys(otherStubs), ...Object.keys(given)].map((path) => posix.basename(path));
  const repeated = names.find((name, i) => names.indexOf(name) < i);
  if (repeated) {
    throw new CourseError(
      `${id} has two files named ${repeated}, and PrairieLearn keeps a question's files in one folder. Rename one.`,
    );
  }
  const [written, shown] = [flat({ [`${id}.ts`]: stub, ...otherStubs }), flat(given)];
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
        entrypoint: `/grade/serverFilesCourse/${SERVER_FOLDER}/run.sh`,
        serverFilesCourse: [`${SERVER_FOLDER}/`],
        timeout: 120,
      },
    }),
    "question.html": questionPage(
      readText(course.root, layout.lesson(id)) ?? "",
      Object.keys(written),
      Object.keys(shown),
    ),
    ...written,
    ...inFolder("clientFilesQuestion", shown),
    "tests/exercise": id,
  });
}

const prairieLearn: ExportPlatform = {
  title: "PrairieLearn",
  nextStep: "Copy questions/ and serverFilesCourse/ into your PrairieLearn course, and sync it.",
  showsStubs: true,
  compiledCourseIn: (folder) => readText(folder, `serverFilesCourse/${SERVER_FOLDER}/${layout.frozen("course")}`),
  arrange: ({ course, exercises, grader, template }) =>
    Object.assign(
      inFolder(`serverFilesCourse/${SERVER_FOLDER}`, { ...grader, ...template }),
      ...exercises.map((exercise) => question(course, exercise)),
    ),
};

/** Classroom 50 refuses a bundle that packs to more than this. */
const BUNDLE_BYTES = 10 * 2 ** 20;

const classroom50: ExportPlatform = {
  title: "Classroom 50",
  nextStep: `Commit it as CLASSROOM/autograders/ASSIGNMENT in your classroom50 repository, and set the assignment's runtime to {"node": "24"}.`,
  showsStubs: false,
  isPublic: true,
  compiledCourseIn: () => undefined,
  arrange({ grader, template, assignment }) {
    const files = { ...grader, ...template, assignment };
    if (zip(files).length <= BUNDLE_BYTES) return files;
    throw new CourseError(
      "The autograder packs to more than 10 MB, which is Classroom 50's limit, so nothing was written.",
    );
  },
};

export const PLATFORMS = { gradescope, prairielearn: prairieLearn, classroom50 };
