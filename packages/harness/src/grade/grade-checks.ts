import type { Program } from "@vecgrade/sandbox";
import type { Exercise } from "../course/course.ts";
import { CourseError } from "../course/course-error.ts";
import type { Check, RunCheck, SyntaxCheck } from "../course/define.ts";
import { diagnose, type Evidence } from "../judge/diagnose.ts";
import type { Breach } from "../judge/syntax-rules.ts";
import type { CheckReport, FailureKind } from "../report/schema.ts";
import { FAILURES } from "../report/wording.ts";
import { explain } from "./explain.ts";
import { Progress } from "./progress.ts";
import { runTrial, type Trial } from "./trial.ts";

/** Code to be graded, wherever it runs. Without its source, syntax rules pass. */
export interface Answer {
  program: Program;
  source?: { file: string; text: string };
}

export interface CheckOptions {
  /** Show hidden checks as if they were public. */
  reveal?: boolean;
  /** Give scores only, with no examples or diagnoses, and skip the checks after the first that fails. */
  verdictOnly?: boolean;
  /** Hears every graded run of a check. */
  onTrial?(name: string, trial: Trial): void;
}

type Verdict = Omit<CheckReport, "name" | "visibility" | "maxScore">;

export function checkReport(name: string, check: Check, verdict: Verdict): CheckReport {
  const { status, score, ...rest } = verdict;
  return { name, visibility: check.public ? "public" : "hidden", status, score, maxScore: check.points, ...rest };
}

const isAboutTheTask = (kind: FailureKind | undefined): boolean => kind === "wrong-result" || kind === "threw";

const withExplanation = (message: string | undefined, check: Check): string =>
  [message, check.explain].filter(Boolean).join(" ");

/** Marks one answer. All its checks are handed to the program together, and each finds out in its turn whether to run. */
class Marking {
  private readonly progress: Progress;
  private readonly evidence: Evidence[] = [];

  constructor(
    private readonly exercise: Exercise,
    private readonly program: Program,
    private readonly options: CheckOptions,
  ) {
    this.progress = new Progress(exercise.definition.checks, !!options.verdictOnly);
  }

  markSyntax(name: string, check: SyntaxCheck, breach: Breach | undefined): Verdict {
    this.progress.end(name, !breach);
    if (!breach) return { status: "passed", score: check.points };
    const message = withExplanation(breach.message, check);
    return { status: "failed", score: 0, kind: "forbidden-syntax", message, location: breach.location };
  }

  async markRun(name: string, check: RunCheck): Promise<Verdict> {
    try {
      return await this.runAndExplain(name, check);
    } catch (error) {
      if (!(error instanceof CourseError)) throw error;
      const cause = (check.public || this.options.reveal) && error.cause ? ` ${error.cause}` : "";
      return { status: "grader-error", score: 0, message: error.message + cause };
    }
  }

  reportOn(name: string, check: Check, verdict: Verdict): CheckReport {
    const blocker = verdict.status === "grader-error" ? undefined : this.progress.blockerOf(name);
    if (!blocker) return checkReport(name, check, verdict);
    return checkReport(name, check, { status: "skipped", score: 0, message: `Waits for "${blocker}" to pass.` });
  }

  /** A public check is diagnosed from public checks alone, so that a handout says the same. */
  addDiagnoses(reports: CheckReport[]): void {
    for (const visibility of ["public", "hidden"]) {
      const failed = reports.filter((report) => report.status === "failed" && report.visibility === visibility);
      if (!failed.some(({ kind }) => isAboutTheTask(kind) || kind === "changed-argument")) continue;
      const evidence = this.evidence.filter(({ check }) => check.public || visibility === "hidden");
      const sentences = diagnose(this.exercise.key, evidence);
      for (const report of failed) report.diagnosis = sentences.get(report.name) ?? report.diagnosis;
    }
  }

  private async runAndExplain(name: string, check: RunCheck): Promise<Verdict> {
    const { key } = this.exercise;
    const { onTrial, verdictOnly, reveal } = this.options;
    const called = key.expected(name).flatMap((expected) => expected.called);
    const setting = { program: this.program, key, name, check };
    const diagnosedFromThese = !verdictOnly && key.inputsForDiagnosis(name) === "graded";
    const trial = await runTrial(setting, {
      inputs: "graded",
      enough: (cases) => !diagnosedFromThese && cases.at(-1)?.credit === 0,
      mayStart: () => this.progress.mayStart(name, called),
      onEnd: (passed) => this.progress.end(name, passed),
    });
    const { cases, firstFailure } = trial;
    if (cases.length === 0) {
      return verdictOnly
        ? { status: "skipped", score: 0 }
        : { status: "failed", score: 0, kind: "watchdog", message: FAILURES.watchdog };
    }
    onTrial?.(name, trial);
    if (!firstFailure) {
      this.evidence.push({ name, check, failed: false, results: [] });
      return { status: "passed", score: check.points };
    }

    const score = Math.floor(100 * check.points * Math.min(...cases.map(({ credit }) => credit)) + 1e-9) / 100;
    if (verdictOnly) return { status: "failed", score };
    const { slip, results, kind, message, ...shown } = await explain(setting, cases, !!reveal);
    this.evidence.push({ name, check, failed: true, results });
    const worded = isAboutTheTask(kind) ? withExplanation(message, check) : message;
    return { status: "failed", score, kind, message: worded, diagnosis: slip, ...shown };
  }
}

export async function gradeChecks(
  exercise: Exercise,
  answer: Answer,
  options: CheckOptions = {},
): Promise<CheckReport[]> {
  const { program, source } = answer;
  const checks = Object.entries(exercise.definition.checks);
  const rules = source && checks.some(([, check]) => "forbid" in check) && (await import("../judge/syntax-rules.ts"));
  const marking = new Marking(exercise, program, options);
  const verdicts = await Promise.all(
    checks.map(([name, check]) =>
      "forbid" in check
        ? marking.markSyntax(name, check, rules ? rules.findBreach(check, source.file, source.text) : undefined)
        : marking.markRun(name, check),
    ),
  );
  const reports = checks.map(([name, check], i) => marking.reportOn(name, check, verdicts[i]));
  if (!options.verdictOnly) marking.addDiagnoses(reports);
  return reports;
}
