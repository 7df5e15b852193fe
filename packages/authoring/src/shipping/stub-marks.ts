import { type Course, CourseError, gradeExercise, layout, readSubmission } from "@vecgrade/harness";
import { type Files, withFolder } from "../files.ts";

/** An untouched stub is never run, so each is graded after this edit, which changes nothing. */
const EDIT = "\nexport {};\n";

/**
 * Refuses to give students a stub that earns marks from any check, public or hidden. `files` is what they get, since an
 * answer may also lie in a file that the stub imports.
 */
export async function refuseEarningStubs(course: Course, ids: string[], files: Files): Promise<void> {
  const edited = Object.fromEntries(ids.map(layout.answer).map((file) => [file, `${files[file]}${EDIT}`]));
  const submission = await withFolder({ ...files, ...edited }, async (folder) => readSubmission(folder));
  for (const id of ids) {
    const { status, message, score, maxScore, checks } = await gradeExercise(course, id, submission);
    if (status === "grader-error") throw new CourseError(`${layout.checks(id)} cannot grade its own stub: ${message}`);
    if (score === 0) continue;
    const names = checks.filter((check) => check.score > 0).map(({ name }) => `"${name}"`);
    throw new CourseError(
      `The stub of ${id} earns ${score} of ${maxScore} points, from ${names.join(", ")}, so nothing was written.\n` +
        `If it holds the answer, take the @given or @stub mark off that code in ${layout.solution(id)}, and run \`grade stubs\`.\n` +
        `If students are meant to start from it, use \`needs\` in ${layout.checks(id)} to make each of those checks wait for one that the stub fails.`,
    );
  }
}
