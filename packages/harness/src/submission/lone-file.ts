import { statSync } from "node:fs";
import { basename } from "node:path";
import { CourseError } from "../course/course-error.ts";
import { answerLanguage, isSource } from "./names.ts";
import { readSubmission } from "./read.ts";
import type { Submission } from "./submission.ts";

/** As `readSubmission`, but one source file that is named after no exercise is the answer to the one being graded. */
export async function readSubmissionFor(path: string, ids: string[], courseIds: string[]): Promise<Submission> {
  const submission = await readSubmission(path, courseIds);
  const name = basename(path).normalize();
  const isOddlyNamed = isSource(name) && !courseIds.some((id) => answerLanguage(name, id));
  if (!isOddlyNamed || submission.refusal || !statSync(path).isFile()) return submission;
  if (name.toLowerCase() === "demo.ts") return submission;
  if (ids.length === 1) return { ...submission, answers: { [ids[0]]: name } };
  throw new CourseError(`${name} is not named after an exercise. Say which one it answers: grade ID --submission FILE`);
}
