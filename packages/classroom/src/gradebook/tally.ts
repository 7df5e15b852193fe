import { type CheckReport, type ExerciseReport, sumPoints } from "@vecgrade/harness";
import type {
  CheckFigures,
  ClueGroup,
  Cluster,
  ExerciseFigures,
  Findings,
  MistakeFigures,
} from "@vecgrade/reports/class-page";
import { inOrder } from "../person.ts";
import { digest } from "../store/folder.ts";
import { type GradedAnswer, isStarted } from "./answers.ts";
import type { GradebookEntry, Points } from "./entry.ts";

function entryIn<T>(map: Map<string, T>, key: string, first: T): T {
  const known = map.get(key);
  if (known === undefined) map.set(key, first);
  return known ?? first;
}

/** Those with the most students first. Ties go by key, so the order in which students finished never shows. */
function ranked<T extends { students: string[] }>(map: Map<string, T>): T[] {
  const found = [...map].filter(([, { students }]) => students.sort(inOrder).length > 0);
  return found.sort(([k, a], [l, b]) => b.students.length - a.students.length || inOrder(k, l)).map(([, one]) => one);
}

/** A report's own message has a file's name or a line in it, so it would put each student in a group of their own. */
const LOAD_FAILURES: Partial<Record<NonNullable<ExerciseReport["kind"]>, string>> = {
  syntax: "It has a syntax error.",
  import: "It imports something that is not there, or not allowed.",
  "threw-while-loading": "It throws as it loads.",
  "unusable-file": "Its file could not be read.",
};
const PAST_A_LIMIT = "It meets a limit of the sandbox as it loads.";

/** Counts what a class got wrong, one student at a time, keeping none of their reports. */
export class Tally {
  private readonly exercises = new Map<string, ExerciseFigures>();
  private readonly unloaded = new Map<string, MistakeFigures>();
  private readonly checks = new Map<string, CheckFigures>();
  private readonly mistakes = new Map<string, MistakeFigures>();
  /** Who gave each unexplained wrong answer. The answer itself is kept only once a second student gives it. */
  private readonly answers = new Map<string, string[]>();
  private readonly clueGroups = new Map<string, ClueGroup>();
  private readonly clusters = new Map<string, Cluster>();

  constructor(private readonly points: Points) {}

  /** An exercise's figures are those of the gradebook's column, overrides included. */
  add({ member, scores }: GradebookEntry, answers: GradedAnswer[]): void {
    for (const [i, [id, maxScore]] of [...this.points].entries()) {
      const [score, report] = [scores[i], answers[i]?.report];
      if (report?.kind) this.addUnloaded(id, LOAD_FAILURES[report.kind] ?? PAST_A_LIMIT, member.key);
      if (typeof score !== "number") continue;
      const figures = entryIn(this.exercises, id, { id, maxScore, started: 0, passed: 0, points: 0 });
      if (score === 0 && !(report && isStarted(report))) continue;
      figures.started++;
      figures.passed += Number(maxScore > 0 ? score === maxScore : report?.status === "passed");
      figures.points = sumPoints([figures.points, score]);
      if (report && isStarted(report)) this.addChecks(report, member.key);
    }
  }

  findings(): Findings {
    return {
      exercises: [...this.points.keys()].flatMap((id) => this.exercises.get(id) ?? []),
      unloaded: ranked(this.unloaded),
      checks: ranked(this.checks),
      mistakes: ranked(this.mistakes),
      clueGroups: ranked(this.clueGroups),
      clusters: ranked(this.clusters),
    };
  }

  private addUnloaded(exercise: string, sentence: string, student: string): void {
    entryIn(this.unloaded, `${exercise} ${sentence}`, { exercise, sentence, students: [] }).students.push(student);
  }

  private addChecks({ id: exercise, checks }: ExerciseReport, student: string): void {
    for (const { name, status } of checks.filter(({ status }) => status !== "skipped")) {
      const figures = entryIn(this.checks, `${exercise} ${name}`, { exercise, name, ran: 0, students: [] });
      figures.ran++;
      if (status === "failed") figures.students.push(student);
    }
    const failed = checks.filter(({ status }) => status === "failed");
    for (const sentence of new Set(failed.flatMap(({ diagnosis, diagnosedBy }) => (!diagnosedBy && diagnosis) || []))) {
      entryIn(this.mistakes, `${exercise} ${sentence}`, { exercise, sentence, students: [] }).students.push(student);
    }
    const found = failed.find(({ diagnosedBy }) => diagnosedBy);
    if (found && failed.every(({ diagnosis, diagnosedBy }) => diagnosedBy || !diagnosis))
      this.addClue(exercise, found, student);
    // One fault fails many checks, and should make one cluster.
    const unexplained = failed.find(({ diagnosis, diagnosedBy, example }) => (diagnosedBy || !diagnosis) && example);
    if (unexplained) this.addAnswer(exercise, unexplained, student);
  }

  /** Students name things differently, so they are grouped by the check and by the kind of the repair, or else of the clue. */
  private addClue(
    exercise: string,
    { name: check, clues = [], diagnosis = "", excerpt, example }: CheckReport,
    student: string,
  ): void {
    const kind = clues.at(-1)?.source === "repair" ? clues[clues.length - 1].kind : clues[0].kind;
    const line = excerpt
      ?.map(({ before, marked, after }) => before + marked + after)
      .join("\n")
      .trim();
    const sample = { student, sentence: diagnosis, line, callee: example?.call.match(/^\w+(?=\()/gm)?.at(-1) };
    const group = entryIn(this.clueGroups, JSON.stringify([exercise, check, kind]), {
      exercise,
      check,
      kind,
      sample,
      students: [],
    });
    group.students.push(student);
    if (inOrder(student, group.sample.student) < 0) group.sample = sample;
  }

  private addAnswer(exercise: string, { name: check, kind, message, example }: CheckReport, student: string): void {
    if (!example) return;
    const { call, expected } = example;
    // Code that was stopped, or that changed its arguments, is not told apart by its result.
    const actual = kind === "wrong-result" || kind === "threw" ? example.actual : (message ?? example.actual);
    const key = digest(JSON.stringify([exercise, check, call, expected, actual]));
    const students = entryIn(this.answers, key, []);
    if (students.push(student) === 2) this.clusters.set(key, { exercise, check, call, expected, actual, students });
  }
}
