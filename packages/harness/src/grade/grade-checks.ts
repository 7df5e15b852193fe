import type { Program } from "@vecgrade/sandbox";
import type { Exercise } from "../course/course.ts";
import { CourseError } from "../course/course-error.ts";
import { type Check, needsOf, type RunCheck, type SyntaxCheck } from "../course/define.ts";
import { diagnose, type Evidence } from "../judge/diagnose.ts";
import type { CheckReport } from "../report/schema.ts";
import { FAILURES } from "../report/wording.ts";
import { explain } from "./explain.ts";
import { runTrial, type Trial } from "./trial.ts";

/** Code to be graded, wherever it runs. Without its source, syntax rules pass. */
export interface Answer {
  program: Program;
  source?: { file: string; text: string };
}

export interface CheckOptions {
  /** Show hidden checks as if they were public. */
  reveal?: boolean;
  /** Give scores only, with no examples or diagnoses, and stop at the first check that fails. */
  verdictOnly?: boolean;
  /** Hears every graded run of a check. */
  onTrial?(name: string, trial: Trial): void;
}

type Verdict = Omit<CheckReport, "name" | "visibility" | "maxScore">;

export function checkReport(name: string, check: Check, verdict: Verdict): CheckReport {
  const { status, score, ...rest } = verdict;
  return { name, visibility: check.public ? "public" : "hidden", status, score, maxScore: check.points, ...rest };
}

const withExplanation = (message: string | undefined, check: Check): string =>
  [message, check.explain].filter(Boolean).join(" ");

/** Grades one answer, a check at a time. */
class Marking {
  readonly reports: CheckReport[] = [];
  private readonly evidence: Evidence[] = [];
  /** Exports that met the watchdog. It takes seconds each time, so they are not called again. */
  private readonly stuck = new Set<string>();

  constructor(
    private readonly exercise: Exercise,
    private readonly answer: Answer,
    private readonly options: CheckOptions,
  ) {}

  async mark(name: string, check: Check): Promise<Verdict> {
    const blocker = this.reports.find((report) => needsOf(check).includes(report.name) && report.status !== "passed");
    if (blocker) return { status: "skipped", score: 0, message: `Waits for "${blocker.name}" to pass.` };
    try {
      return await ("forbid" in check ? this.markSyntax(check) : this.markRun(name, check));
    } catch (error) {
      if (!(error instanceof CourseError)) throw error;
      const cause = (check.public || this.options.reveal) && error.cause ? ` ${error.cause}` : "";
      return { status: "grader-error", score: 0, message: error.message + cause };
    }
  }

  /** A public check is diagnosed from public checks alone, so that a handout says the same. */
  addDiagnoses(): void {
    for (const visibility of ["public", "hidden"]) {
      const failed = this.reports.filter((report) => report.status === "failed" && report.visibility === visibility);
      if (!failed.some(({ kind }) => kind === "wrong-result" || kind === "threw" || kind === "changed-argument"))
        continue;
      const evidence = this.evidence.filter(({ check }) => check.public || visibility === "hidden");
      const sentences = diagnose(this.exercise.key, evidence);
      for (const report of failed) report.diagnosis = sentences.get(report.name) ?? report.diagnosis;
    }
  }

  private async markSyntax(check: SyntaxCheck): Promise<Verdict> {
    const { source } = this.answer;
    const breach = source && (await import("../judge/syntax-rules.ts")).findBreach(check, source.file, source.text);
    if (!breach) return { status: "passed", score: check.points };
    const message = withExplanation(breach.message, check);
    return { status: "failed", score: 0, kind: "forbidden-syntax", message, location: breach.location };
  }

  private async markRun(name: string, check: RunCheck): Promise<Verdict> {
    const { key } = this.exercise;
    const called = key.expected(name).flatMap((expected) => expected.called);
    if (called.some((name) => this.stuck.has(name))) {
      return { status: "failed", score: 0, kind: "watchdog", message: FAILURES.watchdog };
    }

    const setting = { program: this.answer.program, key, name, check };
    const trial = await runTrial(setting, { inputs: "graded" });
    const { cases, firstFailure } = trial;
    this.options.onTrial?.(name, trial);
    this.evidence.push({ name, check, failed: !!firstFailure, results: cases.map(({ observation }) => observation) });
    if (!firstFailure) return { status: "passed", score: check.points };

    const score = Math.floor(100 * check.points * Math.min(...cases.map(({ credit }) => credit)) + 1e-9) / 100;
    if (this.options.verdictOnly) return { status: "failed", score };
    const { slip, kind, message, ...shown } = await explain(setting, trial, firstFailure, !!this.options.reveal);
    if (kind === "watchdog" && new Set(called).size === 1) this.stuck.add(called[0]);
    const aboutTheTask = kind === "wrong-result" || kind === "threw";
    const worded = aboutTheTask ? withExplanation(message, check) : message;
    return { status: "failed", score, kind, message: worded, diagnosis: slip, ...shown };
  }
}

export async function gradeChecks(
  exercise: Exercise,
  answer: Answer,
  options: CheckOptions = {},
): Promise<CheckReport[]> {
  const marking = new Marking(exercise, answer, options);
  for (const [name, check] of Object.entries(exercise.definition.checks)) {
    const verdict = await marking.mark(name, check);
    marking.reports.push(checkReport(name, check, verdict));
    if (options.verdictOnly && verdict.status !== "passed") break;
  }
  if (!options.verdictOnly) marking.addDiagnoses();
  return marking.reports;
}
