// Which of a student's attempts counts for each exercise.
import type { ExerciseReport, Submission } from "@vecgrade/harness";
import { groupBy, sentences } from "../lists.ts";
import type { Attempt } from "../store/facts.ts";

/** What one attempt holds for one exercise. */
export interface GradedAnswer {
  attempt: Attempt;
  report: ExerciseReport;
  /** Only a score from version 1 has this, in place of a source. */
  digestOfVersion1?: string;
  /** Why a person must decide: there is work here, or in a later attempt, that we could not read. */
  doubt?: string;
  /** Why grading failed. If `report` is no grader error all the same, it is an earlier one that stands. */
  error?: string;
  /** It imports files that only an earlier attempt holds, and was graded with those. */
  usesEarlierFiles?: boolean;
  /** A later attempt has an answer too, which is worth no more. */
  isPreferred?: boolean;
}

export interface AnswerReader {
  /** Grades `attempt` on these exercises, as far as that has not been done. The student's other attempts follow. */
  answersIn(attempt: Attempt, ids: string[], earlier: Attempt[], later: Attempt[]): Promise<GradedAnswer[]>;
  /** For work that came too late to be graded. */
  noAnswers(attempt: Attempt, ids: string[]): Promise<GradedAnswer[]>;
  filesOf(attempt: Attempt): Submission | undefined;
  /** The last report that was made on this attempt, whatever the checks were then. */
  lastReport(attempt: Attempt, id: string): ExerciseReport | undefined;
}

type Recency = (a: Attempt, b: Attempt) => number;

export const isStarted = ({ status, kind }: ExerciseReport): boolean =>
  status !== "not-started" && status !== "grader-error" && kind !== "unusable-file";

/** Each distinct note once, after the exercises that have it. */
export function byExercise(
  answers: GradedAnswer[],
  noteOn: (answer: GradedAnswer) => string | false | undefined,
): string[] {
  return [...groupBy(answers, (answer) => sentences(noteOn(answer) || undefined))].map(([note, own]) => {
    const ids = own.map(({ report }) => report.id);
    return `${ids.length === answers.length && ids.length > 1 ? "All exercises" : ids.join(", ")}: ${note}`;
  });
}

const isUsable = ({ report, doubt }: GradedAnswer): boolean => isStarted(report) && doubt === undefined;

/** An earlier score above 0 stands while the grader is at fault. */
function despiteError(answer: GradedAnswer, attempts: Attempt[], reader: AnswerReader): GradedAnswer {
  for (const attempt of attempts.slice(0, attempts.indexOf(answer.attempt) + 1).reverse()) {
    const report = reader.lastReport(attempt, answer.report.id);
    if (report && isStarted(report)) return report.score > 0 ? { attempt, report, error: answer.error } : answer;
  }
  return answer;
}

/** `answers` are one exercise's, the latest first, as far back as a usable one and any of the same age. */
function countedAmong(answers: GradedAnswer[], recency: Recency): GradedAnswer {
  const [latest, ...rivals] = answers.filter(isUsable);
  const unread = answers.find(({ doubt }) => doubt !== undefined);
  if (!latest) return unread ?? answers[0];
  const rival = rivals.find(({ report }) => report.score !== latest.report.score);
  // An answer settles what could not be read in the same download, such as the archive that it was unpacked from.
  if (!rival)
    return unread && recency(unread.attempt, latest.attempt) > 0 ? { ...latest, doubt: unread.doubt } : latest;
  const scores = [rival, latest].map(({ attempt, report }) => `${report.score} as ${attempt.person.id}`);
  return { ...latest, doubt: `One download has two answers, which score ${scores.join(" and ")}.` };
}

/**
 * For each exercise, the latest usable answer. An attempt is graded only on what the later ones lack.
 * `attempts` are in the order of `recency`, and there is at least one.
 */
export async function chooseAnswers(
  attempts: Attempt[],
  ids: string[],
  reader: AnswerReader,
  recency: Recency,
): Promise<GradedAnswer[]> {
  const seen = ids.map((): GradedAnswer[] => []);
  for (const [at, attempt] of [...attempts.entries()].reverse()) {
    const isSettled = (answer: GradedAnswer): boolean =>
      answer.error !== undefined || (isUsable(answer) && recency(answer.attempt, attempt) !== 0);
    const open = ids.filter((_, i) => !seen[i].some(isSettled));
    if (open.length === 0) break;
    for (const answer of await reader.answersIn(attempt, open, attempts.slice(0, at), attempts.slice(at + 1))) {
      // What version 1 could not score does not matter once there is source to go by.
      const isMoot = attempt.scoresIn !== undefined && at < attempts.length - 1 && !isUsable(answer);
      if (!isMoot) seen[ids.indexOf(answer.report.id)].push(answer);
    }
  }
  return seen.map((answers) => {
    const failed = answers.find(({ error }) => error !== undefined);
    if (!failed) return countedAmong(answers, recency);
    return { ...despiteError(failed, attempts, reader), doubt: answers.find(({ doubt }) => doubt)?.doubt };
  });
}

/**
 * Replaces each of the `latest` answers by an earlier one that is worth as much, after the penalty. Under the policy
 * "latest" that must be the same code in an earlier commit, since a commit holds every file, changed or not.
 */
export async function preferEarlier(
  latest: GradedAnswer[],
  attempts: Attempt[],
  reader: AnswerReader,
  policy: "latest" | "best",
  percentLost: (attempt: Attempt) => number,
): Promise<GradedAnswer[]> {
  const worth = ({ report, attempt }: GradedAnswer): number =>
    Math.round((1e6 * report.score * (100 - percentLost(attempt))) / (report.maxScore || 1));
  const chosen = [...latest];
  const open = [...latest.keys()].filter((i) => isStarted(latest[i].report) && latest[i].error === undefined);
  const latestCode: (string | undefined)[] = [];
  for (const [at, attempt] of [...attempts.entries()].reverse()) {
    const files = policy === "latest" && attempt.commit && attempts.length > 1 ? reader.filesOf(attempt) : undefined;
    const codeOf = (i: number): string | undefined => files?.files[latest[i].report.file ?? ""];
    for (const i of open) if (latest[i].attempt === attempt) latestCode[i] = codeOf(i);
    const isSameCode = (i: number): boolean => codeOf(i) !== undefined && codeOf(i) === latestCode[i];
    const rivalled = open.filter(
      (i) => at < attempts.indexOf(latest[i].attempt) && (policy === "best" || isSameCode(i)),
    );
    if (rivalled.length === 0) continue;
    const ids = rivalled.map((i) => latest[i].report.id);
    const rivals = await reader.answersIn(attempt, ids, attempts.slice(0, at), attempts.slice(at + 1));
    for (const [j, i] of rivalled.entries()) {
      const [rival, { doubt, error }] = [rivals[j], chosen[i]];
      if (isUsable(rival) && worth(rival) >= worth(chosen[i]))
        chosen[i] = { ...rival, doubt, error, isPreferred: true };
      else if (rival.error !== undefined && attempt.scoresIn === undefined)
        chosen[i] = { ...chosen[i], error: rival.error };
    }
  }
  return chosen;
}
