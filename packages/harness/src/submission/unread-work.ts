import type { Exercise } from "../course/course.ts";
import { findAnswer, isUntouched, obstacleTo } from "./find-answer.ts";
import { answerLanguage, importName, isArchive, isSource, nameOf, namesMentioned } from "./names.ts";
import type { Submission } from "./submission.ts";

/** Source files that come with the course or with a tool. */
const NO_ANSWER = /(?:^|\/)(?:demo|[^/]+\.config)\.\w+$/i;
const EXERCISE_FOLDER = /(?:^|\/)exercises\/([^/]+)\//;
const BOOKMARK = /\.(?:url|webloc|lnk)$/i;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** For an exercise with no answer, a file that may be it although its name does not say so for certain. */
function suspectsIn(submission: Submission, courseIds: string[]): (id: string) => string | undefined {
  const { files, unreadable, otherFiles = [] } = submission;
  const sources = [...Object.keys(files), ...Object.keys(unreadable), ...otherFiles].filter(isSource);
  const unclaimed = [...sources, ...otherFiles.filter((path) => !isSource(path))].filter(
    (path) => !NO_ANSWER.test(path) && files[path]?.trim() !== "" && !courseIds.some((id) => answerLanguage(path, id)),
  );
  if (unclaimed.length === 0) return () => undefined;
  const imported = new Set(Object.values(files).flatMap(namesMentioned));

  return (id) =>
    unclaimed.find((path) => lettersOf(nameOf(path)).includes(lettersOf(id))) ??
    unclaimed.find((path) => {
      const folder = EXERCISE_FOLDER.exec(path)?.[1] ?? id;
      if (folder !== id && courseIds.includes(folder)) return false;
      // A picture or a report beside code is no answer, but where there is no code it is all that was handed in.
      if (isSource(path)) return !imported.has(importName(path));
      return sources.length === 0 || BOOKMARK.test(path) || isArchive(path);
    });
}

/**
 * The exercises for which something was handed in that cannot be graded as it is, each with the reason.
 * A 0 would be unjust there, so a person must decide. An exercise that was simply not done is not among them.
 */
export function unreadWork(
  submission: Submission,
  exercises: Pick<Exercise, "id" | "stub">[],
  courseIds: string[],
): Map<string, string> {
  let suspectFor: ReturnType<typeof suspectsIn> | undefined;

  function reasonFor(id: string, stub: string): string | undefined {
    if (submission.isDraft) return "The work is a draft, which was never submitted.";
    const found = findAnswer(submission, id, stub);
    if (found.kind === "unusable") return found.message;
    if (found.kind === "found" && !isUntouched(submission.files[found.file], stub)) return undefined;

    const lack = found.kind === "found" ? `${found.file} is not started` : `No ${id}.ts was found`;
    const obstacle = obstacleTo(submission, id);
    if (obstacle) return `${lack}, and ${obstacle}`;
    const { files, unreadable, otherFiles = [] } = submission;
    const misplaced = [...Object.keys(files), ...Object.keys(unreadable), ...otherFiles].find(
      (path) => answerLanguage(path, id) && !(path in files && isUntouched(files[path], stub)),
    );
    if (misplaced) return `${lack}, and ${misplaced} is not where an answer is looked for.`;
    suspectFor ??= suspectsIn(submission, courseIds);
    const suspect = suspectFor(id);
    return suspect && `${lack}, and ${suspect} fits no exercise.`;
  }

  return new Map(
    exercises.flatMap(({ id, stub }) => {
      const reason = reasonFor(id, stub);
      return reason ? [[id, reason]] : [];
    }),
  );
}
