// Gathers one student's feedback from their row, their report, their stored files and staff's comments.
import { posix } from "node:path";
import { type Report, type Submission, sourcesOf } from "@vecgrade/harness";
import { type Feedback, type FeedbackComment, markedLines, type ShownFile } from "@vecgrade/reports/feedback";
import { nameAndId } from "@vecgrade/reports/wording";
import { type CountedAnswer, filesBehind, type Overview, type PublishedStudent } from "../store/overview.ts";
import type { StaffComment } from "../store/review-log.ts";

const stemOf = (path: string): string => path.replace(/(?:\/index)?\.[cm]?[jt]sx?$/, "");

/** The answer's file and the student's other files that it leads to, short of those in `others`. */
function withImports(submission: Submission, file: string, others: (string | undefined)[]): Set<string> {
  const { files, findMoved } = sourcesOf(submission);
  const byStem = new Map(Object.keys(files).map((path) => [stemOf(path), path]));
  const found = new Set([file]);
  for (const importer of found) {
    for (const [, specifier] of (files[importer] ?? "").matchAll(/["'](\.\.?\/[^"'\n]{1,200})["']/g)) {
      const path = byStem.get(stemOf(posix.join(posix.dirname(importer), specifier))) ?? findMoved(importer, specifier);
      if (path && !others.includes(path)) found.add(path);
    }
  }
  return found;
}

export function feedbackOf(
  out: string,
  { outOf, rubric }: Pick<Overview, "outOf" | "rubric">,
  student: PublishedStudent,
  report: Report,
  staffComments: StaffComment[],
): Feedback {
  const { attempts, counted, total, reasons, rubricScores } = student;
  const loaded = new Map<string, Submission | undefined>();
  function workIn(answer: CountedAnswer): Submission | undefined {
    const key = JSON.stringify(answer);
    if (!loaded.has(key)) loaded.set(key, filesBehind(out, attempts, answer));
    return loaded.get(key);
  }
  const textOf = (answer: CountedAnswer, file: string): string | undefined => workIn(answer)?.files[file];

  const comments = staffComments.map(({ text, exercise, place, attempt: id }): FeedbackComment => {
    const attempt = attempts.findIndex((one) => one.id === id);
    const answer = counted[report.exercises.findIndex((one) => one.id === exercise)];
    // A comment stays on its line through a resubmission that leaves the file as it was.
    const isOnSameCode = answer
      ? answer.attempt === attempt || (place && textOf({ attempt }, place.file) === textOf(answer, place.file))
      : counted.some((one) => one.attempt === attempt);
    return { text, exercise, place, otherAttempt: isOnSameCode || attempt < 0 ? undefined : attempt + 1 };
  });

  const answerFiles = report.exercises.map(({ file }) => file);
  const files = report.exercises.flatMap((graded, i): ShownFile[] => {
    const exercise = graded.id;
    const commented = comments.filter((comment) => comment.exercise === exercise && !comment.otherAttempt);
    const work = graded.status !== "not-started" && workIn(counted[i]);
    const names = new Set([
      ...(work && graded.file ? withImports(work, graded.file, answerFiles) : []),
      ...markedLines(graded).map(({ location }) => location.file),
      ...commented.flatMap(({ place }) => place?.file ?? []),
    ]);
    return [...names].flatMap((file) => {
      const text = textOf(counted[i], file);
      return text === undefined ? [] : { exercise, file, text };
    });
  });

  const marks = rubric.map(({ title, points, levels }, i) => {
    const score = rubricScores[i] ?? undefined;
    return { title, points, score, level: levels?.find((level) => level.points === score)?.text };
  });
  return { student: nameAndId(student), report, total, outOf, reasons, rubric: marks, comments, files };
}
