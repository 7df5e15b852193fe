// What the last run derived, kept so that a review opens at once and the uploads agree with the gradebook.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CourseError, type Report, type RubricItem, type Submission } from "@vecgrade/harness";
import type { Findings } from "@vecgrade/reports/class-page";
import type { GradedAnswer } from "../gradebook/answers.ts";
import type { DaysLate, Lateness } from "../gradebook/lateness.ts";
import type { NotedEntry } from "../gradebook/notes.ts";
import { groupBy } from "../lists.ts";
import { loadSource } from "./attempts.ts";
import type { Attempt } from "./facts.ts";
import { factsPath, feedbackPath } from "./folder.ts";

/** The attempt that counts for one exercise, by its place among the student's. */
export interface CountedAnswer {
  attempt: number;
  usesEarlierFiles?: boolean;
}

export type PublishedAttempt = Attempt & { daysLate: DaysLate; isTooLate: boolean };

export interface PublishedStudent {
  key: string;
  id: string;
  name: string;
  /** Their id on the roster. */
  enrolledAs?: string;
  status: string;
  total?: number;
  rubricScores: (number | null)[];
  /** The rubric's items that hold up the total. */
  unmarked: string[];
  hasNothingToMark: boolean;
  /** What staff must decide or should look at, and all else that they are told. */
  concerns: string[];
  notes: string[];
  /** For the student. */
  reasons: string[];
  /** The name of their feedback. Absent if they handed in nothing. */
  file?: string;
  /** The oldest first. */
  attempts: PublishedAttempt[];
  /** One for each exercise. */
  counted: CountedAnswer[];
}

export function publishedStudent(
  entry: NotedEntry,
  answers: GradedAnswer[],
  lateness: Lateness,
  file?: string,
): PublishedStudent {
  const { member, status, total, rubricScores, unmarked, hasNothingToMark, notes } = entry;
  const { key, id, name, attempts, enrolled } = member;
  const concerns = [...notes.decisions, ...notes.warnings];
  return {
    key,
    id,
    name,
    enrolledAs: enrolled?.id,
    status,
    total,
    rubricScores: rubricScores.map((score) => score ?? null),
    unmarked,
    hasNothingToMark,
    concerns,
    notes: notes.forStaff.filter((note) => !concerns.includes(note)),
    reasons: notes.forStudent,
    file,
    attempts: attempts.map((attempt) => ({
      ...attempt,
      daysLate: lateness.daysLate(attempt),
      isTooLate: lateness.isTooLate(attempt),
    })),
    counted: answers.map(({ attempt, usesEarlierFiles }) => ({ attempt: attempts.indexOf(attempt), usesEarlierFiles })),
  };
}

export interface Overview {
  title: string;
  outOf: number;
  exercises: string[];
  fingerprints: Record<string, string>;
  rubric: RubricItem[];
  /** That of the comments and marks which the run read. */
  reviewRevision: number;
  students: PublishedStudent[];
  findings: Findings;
}

/** Relative to the output folder. */
export const OVERVIEW = ".vecgrade/overview.json";

/** Nothing if the file is missing or damaged, since the next run derives it again. */
function readDerived<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** Raise it when `Overview` or anything in it changes shape. One of another format is derived again. */
const FORMAT = 2;

export const overviewText = (overview: Overview): string => JSON.stringify({ format: FORMAT, ...overview });

export function loadOverview(out: string): Overview | undefined {
  const stored = readDerived<Overview & { format: unknown }>(join(out, OVERVIEW));
  return stored?.format === FORMAT ? stored : undefined;
}

/** The report on the answers that count. */
export function publishedReport(out: string, file: string): Report {
  const path = join(out, feedbackPath(file, "json"));
  const report = readDerived<Report>(path);
  if (!report) throw new CourseError(`${path} is missing or damaged. Run grade batch --out ${out} to write it again.`);
  return report;
}

/** The files of an attempt, with those of the earlier ones where an answer was graded with them. */
export function filesBehind(out: string, attempts: Attempt[], answer: CountedAnswer): Submission | undefined {
  const used = attempts.slice(answer.usesEarlierFiles ? 0 : answer.attempt, answer.attempt + 1);
  const sources = used.map(({ source }) => (source === undefined ? undefined : loadSource(out, source)));
  const own = sources.at(-1);
  return own && { ...own, files: Object.assign(Object.create(null), ...sources.map((one) => one?.files)) };
}

export function checkHoldsResults(out: string): void {
  if (existsSync(factsPath(out))) return;
  const inside = existsSync(join(out, "/")) ? readdirSync(out).map((name) => join(out, name)) : [];
  const nearby = inside.filter((folder) => existsSync(factsPath(folder)));
  const advice = nearby.length > 0 ? `Name one of ${nearby.join(", ")}.` : "Name the --out folder of a grade batch.";
  throw new CourseError(`${out} holds no results. ${advice}`);
}

/** Those who handed in, with each group of students whose latest work is shared as one team. */
export function teamsIn({ students }: Overview): PublishedStudent[][] {
  const teamOf = ({ attempts }: PublishedStudent): string[] =>
    attempts.slice(-1).map(({ group, person }) => JSON.stringify(group ?? [person.id]));
  return [...groupBy(students, teamOf).values()];
}
