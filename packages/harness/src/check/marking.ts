import { Allowance, type Program, type Sources } from "@vecgrade/sandbox";
import type { Exercise } from "../course/course.ts";
import { CourseError } from "../course/course-error.ts";
import { isTestsCheck, needsOf } from "../course/define.ts";
import type { Check, RunCheck, SyntaxCheck, TestsCheck, TypeCheck } from "../course/definition.ts";
import { printoutOf, unwrittenIn } from "../report/example.ts";
import type { CheckReport, FailureKind } from "../report/schema.ts";
import type { Shortfall } from "../report/totals.ts";
import type { StudentTests } from "../student-tests/test-checks.ts";
import type { SuiteMarking } from "../suite/mark-tests.ts";
import type { TypeMarking } from "../types/type-check.ts";
import { budgetAfterAStop } from "./budgets.ts";
import { diagnose, type Evidence } from "./diagnose.ts";
import { explain } from "./explain.ts";
import { shareOfFailed, takesNearMisses } from "./near-miss.ts";
import {
  type AnswerFuel,
  type Case,
  type CheckContext,
  isFailure,
  ranOutOfFuel,
  runTrial,
  type Trial,
} from "./trial.ts";

/** Code to be graded, wherever it runs. Without its source, syntax rules and type checks pass. */
export interface Answer {
  program: Program;
  source?: { file: string; text: string };
  /** The files that it may import. */
  sources?: Sources;
  /** What loading has left of the exercise's fuel. */
  fuel?: AnswerFuel;
}

export const fuelOf = ({ key: { totalFuel, extraFuel } }: Exercise): AnswerFuel => ({
  forMarks: new Allowance(totalFuel),
  forRetries: new Allowance(extraFuel, totalFuel),
  forExamples: new Allowance(extraFuel, totalFuel),
});

export interface CheckOptions {
  /** Show hidden checks as if they were public. */
  reveal?: boolean;
  /** Only find out whether all checks pass: stop at the first that fails, with no example, diagnosis or near miss. */
  verdictOnly?: boolean;
  /** Checks that this code is known to pass. They are not run. */
  knownToPass?: ReadonlySet<string>;
  /** Hears every graded run of a check. */
  onTrial?(name: string, trial: Trial): void;
  /** Hears the marks, before any time is spent on examples and diagnoses. */
  onMarked?(checks: CheckReport[]): void;
}

type Verdict = Omit<CheckReport, "name" | "visibility" | "maxScore">;

export function checkReport(name: string, check: Check, { status, score, ...rest }: Verdict): CheckReport {
  return { name, visibility: check.public ? "public" : "hidden", status, score, maxScore: check.points, ...rest };
}

const isAboutTheTask = (kind: FailureKind | undefined): boolean => kind === "wrong-result" || kind === "threw";

const withExplanation = (message: string | undefined, check: Check): string =>
  [message, check.explain].filter(Boolean).join(" ");

const scoreOf = ({ points }: Check, share: number): number => Math.floor(100 * points * share + 1e-9) / 100;

function verdictOf(check: Check, shortfall: Shortfall | undefined): Verdict {
  if (!shortfall) return { status: "passed", score: check.points };
  const { share = 0, kind, message, ...shown } = shortfall;
  return { status: "failed", score: scoreOf(check, share), kind, message: withExplanation(message, check), ...shown };
}

/** Marks one answer, a check at a time. */
class Marking {
  private readonly fuel: AnswerFuel;
  private readonly evidence: Evidence[] = [];
  /** The checks that let those which need them run: they passed, or were near misses. */
  private readonly met = new Set<string>();
  /** For each failed check that has only its mark so far, the way to its whole verdict. */
  private readonly explanations = new Map<string, () => Promise<Verdict>>();
  private hasFailed = false;
  private wasStopped = false;
  private tests?: StudentTests;
  private types?: TypeMarking;
  private suites?: SuiteMarking;

  constructor(
    private readonly exercise: Exercise,
    private readonly answer: Answer,
    private readonly options: CheckOptions,
  ) {
    this.fuel = answer.fuel ?? fuelOf(exercise);
  }

  async mark(name: string, check: Check): Promise<Verdict> {
    try {
      const isKnown = this.options.knownToPass?.has(name);
      // A fault in the course is reported even where the check would have been skipped.
      if ("run" in check && !isKnown) this.exercise.key.expected(name);
      const blocker = needsOf(check).find((needed) => !this.met.has(needed));
      if (blocker) return { status: "skipped", score: 0, message: `Waits for "${blocker}" to pass.` };
      if (this.options.verdictOnly && this.hasFailed) return { status: "skipped", score: 0 };
      const verdict = isKnown ? this.passUnrun(name, check) : await this.markByKind(name, check);
      if (verdict.status === "passed") this.met.add(name);
      else this.hasFailed = true;
      return verdict;
    } catch (error) {
      return this.graderError(check, error);
    }
  }

  /** Nothing for a check whose verdict is whole already. */
  explained(name: string, check: Check): Promise<Verdict> | undefined {
    return this.explanations
      .get(name)?.()
      .catch((error) => this.graderError(check, error));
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

  private passUnrun(name: string, check: Check): Verdict {
    if ("run" in check && !check.sizes) this.evidence.push({ name, check, failed: false, results: [] });
    return verdictOf(check, undefined);
  }

  private graderError(check: Check, error: unknown): Verdict {
    if (!(error instanceof CourseError)) throw error;
    const cause = (check.public || this.options.reveal) && error.cause ? ` ${error.cause}` : "";
    return { status: "grader-error", score: 0, message: error.message + cause };
  }

  /** The code for the rarer kinds is loaded only when one is met. */
  private async markByKind(name: string, check: Check): Promise<Verdict> {
    if ("forbid" in check) return verdictOf(check, await this.breachOf(check));
    if ("accepts" in check) return verdictOf(check, await this.typeShortfall(name, check));
    if (isTestsCheck(check)) return verdictOf(check, await this.testsShortfall(name, check));
    if ("test" in check) {
      const { SuiteMarking } = await import("../suite/mark-tests.ts");
      this.suites ??= new SuiteMarking(this.exercise, this.answer.program, this.fuel.forMarks, this.options);
      const shortfall = await this.suites.shortfall(name, check);
      const printed = check.public && !shortfall ? await this.suites.printout(check) : undefined;
      return { ...verdictOf(check, shortfall), ...(printed && { printed }) };
    }
    if (!check.sizes) return this.markRun(name, check);
    const { growthShortfall } = await import("./growth.ts");
    const options = { ...this.options, files: this.answer.sources?.files };
    return verdictOf(check, await growthShortfall(this.contextOf(name, check), check.sizes, options));
  }

  private async breachOf(check: SyntaxCheck): Promise<Shortfall | undefined> {
    const { source } = this.answer;
    const breach = source && (await import("./syntax-rules.ts")).findBreach(check, source.file, source.text);
    return breach && { kind: "forbidden-syntax", ...breach };
  }

  private async typeShortfall(name: string, check: TypeCheck): Promise<Shortfall | undefined> {
    const { source, sources } = this.answer;
    if (!source || !sources) return undefined;
    const { TypeMarking } = await import("../types/type-check.ts");
    const { id, definition, key } = this.exercise;
    this.types ??= new TypeMarking(id, definition.checks, key.baseline, { sources, entry: source.file });
    return this.types.shortfall(name, check, !!(check.public || this.options.reveal));
  }

  private async testsShortfall(name: string, check: TestsCheck): Promise<Shortfall | undefined> {
    const { program, source } = this.answer;
    const { definition, key, versionCode } = this.exercise;
    if (!source || !versionCode || !key.baseline.tests) return undefined;
    const { StudentTests } = await import("../student-tests/test-checks.ts");
    const versions = await (await import("../student-tests/versions.ts")).loadVersions(versionCode);
    const exercise = { checks: definition.checks, versions, ...key.baseline.tests };
    this.tests ??= new StudentTests({ program, file: source.file }, exercise);
    return this.tests.shortfall(name, check, this.options.reveal);
  }

  private contextOf(name: string, check: RunCheck): CheckContext {
    const { key } = this.exercise;
    // Growth is judged on its own budget, since a slow answer that grows well must pass.
    const fuel = this.wasStopped && !check.sizes ? budgetAfterAStop(key.baseline.costs[name]?.peak) : key.fuel(name);
    return { program: this.answer.program, key, name, check: { fuel, ...check }, ...this.fuel };
  }

  private async markRun(name: string, check: RunCheck): Promise<Verdict> {
    const { onTrial, verdictOnly, reveal } = this.options;
    const { key } = this.exercise;
    const context = this.contextOf(name, check);
    const isDiagnosedFromThese = !verdictOnly && key.inputsForDiagnosis(name) === "graded";
    const isSettled = ({ credit, observation }: Case): boolean =>
      credit === 0 && (verdictOnly || !takesNearMisses(check) || observation.outcome.kind !== "observed");
    const trial = await runTrial(context, {
      inputs: "graded",
      allowance: context.forMarks,
      enough: (cases) => !isDiagnosedFromThese && isSettled(cases[cases.length - 1]),
      output: !verdictOnly && (check.public || reveal),
    });
    onTrial?.(name, trial);
    const { cases } = trial;
    if (!cases.some(isFailure)) {
      this.evidence.push({ name, check, failed: false, results: [] });
      const printed = check.public ? printoutOf(cases.map(({ observation }) => observation)) : undefined;
      return { status: "passed", score: check.points, ...(printed && { printed }) };
    }
    if (verdictOnly) return { status: "failed", score: 0 };
    if (cases.some(ranOutOfFuel)) this.wasStopped = true;

    const share = await shareOfFailed(context, cases);
    if (share > 0 && takesNearMisses(check)) this.met.add(name);
    const score = scoreOf(check, share);
    const evidence: Evidence = { name, check, failed: true, results: [] };
    this.evidence.push(evidence);
    async function explained(): Promise<Verdict> {
      const { results, kind, message, diagnosis, ...shown } = await explain(context, cases, !!reveal);
      evidence.results = results;
      const worded = isAboutTheTask(kind) ? withExplanation(message, check) : message;
      return { status: "failed", score, kind, message: worded, diagnosis, ...shown };
    }
    // A function that is not written yet has a sign of its own among the marks.
    if (cases.some(({ observation }) => unwrittenIn(observation))) return explained();
    this.explanations.set(name, explained);
    return { status: "failed", score };
  }
}

export async function gradeChecks(
  exercise: Exercise,
  answer: Answer,
  options: CheckOptions = {},
): Promise<CheckReport[]> {
  const checks = Object.entries(exercise.definition.checks);
  const marking = new Marking(exercise, answer, options);
  const verdicts = new Map<string, Verdict>();
  // Public checks go first, so that the fuel left for them says nothing of the hidden inputs.
  const inOrder = checks.toSorted(([, a], [, b]) => Number(!a.public) - Number(!b.public));
  const reportsSoFar = (): CheckReport[] =>
    checks.map(([name, check]) => checkReport(name, check, verdicts.get(name) as Verdict));
  for (const [name, check] of inOrder) verdicts.set(name, await marking.mark(name, check));
  options.onMarked?.(reportsSoFar());
  for (const [name, check] of inOrder) {
    const verdict = await marking.explained(name, check);
    if (verdict) verdicts.set(name, verdict);
  }
  const reports = reportsSoFar();
  if (!options.verdictOnly) marking.addDiagnoses(reports);
  return reports;
}
