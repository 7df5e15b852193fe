import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import {
  type Course,
  CourseError,
  courseText,
  gradeExercise,
  layout,
  readSubmission,
  solutionFiles,
} from "@vecgrade/harness";
import { solutionPage } from "@vecgrade/reports/solution";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { ownExercise } from "../own-exercise.ts";

/** What staff write in a solution to shape its stub. */
const STUB_MARK = /^[ \t]*(?:\/\/\s*@(?:given|stub)\b.*|\/\*\s*@stub\b[\s\S]*?\*\/[ \t]*)\n/gm;
const RELATIVE_IMPORT = /\bfrom ["'](\.[^"']+?)(?:\.[jt]s)?["']/g;

/** The solution's files, each with the student's file from the answer's folder, and then the helpers that they share. */
function modelFiles({ root, ids }: Course, id: string): Map<string, string | undefined> {
  const files = new Map<string, string | undefined>(solutionFiles(root, id));
  for (const file of files.keys()) {
    for (const [, specifier] of courseText(root, file).matchAll(RELATIVE_IMPORT)) {
      const helper = `${posix.join(posix.dirname(file), specifier)}.ts`;
      // Another exercise's solution waits until that one has passed.
      const owner = /^solutions\/([^/.]+)/.exec(helper)?.[1];
      if (owner && !ids.includes(owner) && existsSync(join(root, helper))) files.set(helper, undefined);
    }
  }
  return files;
}

export async function solution(name: string | undefined, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const id = await ownExercise(course, name, "any");
  const style = terminalStyle(Number.POSITIVE_INFINITY);
  if (!existsSync(join(course.root, layout.solution(id)))) {
    throw new CourseError(`The model answer of ${id} has not been released.`);
  }
  const submission = await readSubmission(course.root, course.ids);
  const { status, title, message, file = "" } = await gradeExercise(course, id, submission, { verdictOnly: true });
  if (status === "grader-error") throw new CourseError(`${id} could not be graded. ${message}`);
  if (status !== "passed") {
    console.log(`The model answer is shown once yours passes.\nNext: see what is left with ${style.command} ${id}`);
    return EXIT.failed;
  }

  const { pairParts } = await import("../pair-parts.ts");
  const files = [...modelFiles(course, id)].map(([modelFile, path]) => {
    const place = modelFile === layout.solution(id) ? file : path && posix.join(posix.dirname(file), path);
    const ownFile = place && place in submission.files ? place : undefined;
    // The exercise's other files lie beside the student's answer.
    const beside = new RegExp(`(?<=from ["'])(?:\\.|\\.\\./exercises)/${id}/`, "g");
    const model = courseText(course.root, modelFile).replace(STUB_MARK, "").replace(beside, "./");
    const parts = pairParts(ownFile ? submission.files[ownFile] : "", model);
    return { ownFile, modelFile, parts };
  });
  process.stdout.write(solutionPage(`${id}: ${title}`, files, style));
  return EXIT.passed;
}
