import { type Course, CourseError, layout } from "@vecgrade/harness";
import { readText } from "../files.ts";
import { stubChanges } from "../stubs/stubs.ts";
import { measureCoverage, type SolutionCoverage, uncovered } from "./coverage.ts";
import type { Finding, Verification } from "./findings.ts";
import { type TypeChecker, verifyMutants, verifySamples, verifyStub } from "./known-answers.ts";
import { verifyMargins } from "./margins.ts";
import { verifyMistakes } from "./mistakes.ts";
import { openForTesting, SEED_COUNT, type SolutionRun, type TestedExercise, verifySolution } from "./solution.ts";

export { summary } from "./summary.ts";

interface VerifyOptions {
  /** The built `@vecgrade/harness/vitest`. */
  runner: URL;
  /** The checker that gives students their type advice, so that a stub never draws any. */
  types: TypeChecker;
  onStart?(id: string): void;
}

/** An exercise whose solution passes, so that the other rules have something to stand on. */
interface SolvedExercise extends TestedExercise {
  runs: SolutionRun[];
  verification: Verification;
}

/** What every exercise must have. */
function verifyBasics({ id, course, definition }: TestedExercise): Finding[] {
  const findings: Finding[] = [];
  if (!readText(course.root, layout.lesson(id))?.trim()) findings.push({ kind: "no-lesson" });
  if (definition.hints.length === 0) findings.push({ kind: "no-hint" });
  if (!Object.values(definition.checks).some((check) => check.public)) findings.push({ kind: "no-public-check" });
  const stale = stubChanges(course, id).findLast(({ state }) => state === "stale");
  if (stale) findings.push({ kind: "stale", file: stale.file });
  return findings;
}

/** A fault in one exercise's files is a finding, and does not stop the others. */
async function recordingFaults(verification: Verification, rules: () => Promise<void>): Promise<void> {
  try {
    await rules();
  } catch (error) {
    if (!(error instanceof CourseError)) throw error;
    const message = error.cause ? `${error.message} ${error.cause}` : error.message;
    verification.findings.push({ kind: "broken", message });
  }
}

async function solvedExercises(course: Course, verifications: Verification[]): Promise<SolvedExercise[]> {
  const solved: SolvedExercise[] = [];
  for (const verification of verifications) {
    await recordingFaults(verification, async () => {
      const tested = await openForTesting(course, verification.id);
      verification.findings.push(...verifyBasics(tested));
      const { findings, runs } = await verifySolution(tested);
      verification.findings.push(...findings);
      if (findings.length === 0) solved.push({ ...tested, runs, verification });
    });
  }
  return solved;
}

/** Tests the checks of each exercise. It changes nothing in the course. */
export async function verify(course: Course, ids: string[], options: VerifyOptions): Promise<Verification[]> {
  // Booted first, so that every seed shares it.
  await course.sandbox();
  const verifications = ids.map((id): Verification => ({ id, findings: [] }));
  const solved = await solvedExercises(course, verifications);
  const measuring = measureCoverage(solved, options.runner);
  // Its failure is thrown below, when it is awaited.
  measuring.catch(() => {});

  for (const tested of solved) {
    const { id, runs, verification } = tested;
    options.onStart?.(id);
    await recordingFaults(verification, async () => {
      verification.findings.push(...(await verifyMargins(tested, runs)), ...(await verifyStub(tested, options.types)));
      const mistakes = await verifyMistakes(tested, runs);
      const samples = await verifySamples(tested);
      const mutants = await verifyMutants(tested, runs);
      verification.findings.push(...mistakes.findings, ...samples.findings, ...mutants.findings);
      verification.tried = { seed: SEED_COUNT, mistake: mistakes.tried, mutant: mutants.tried, sample: samples.tried };
    });
  }

  const coverage = await measuring;
  for (const tested of solved) {
    tested.verification.findings.push(...uncovered(tested, coverage.get(tested.id) as SolutionCoverage));
  }
  return verifications;
}
