import { type Course, CourseError } from "@vecgrade/harness";
import { verifyBasics } from "./basics.ts";
import type { Finding } from "./finding.ts";
import { verifyMargins } from "./margins.ts";
import { type Measurement, measureCoverage } from "./measure-coverage.ts";
import { verifyMistakes } from "./mistakes.ts";
import { verifyMutants } from "./mutants/verify-mutants.ts";
import { verifySamples } from "./samples.ts";
import { SEED_COUNT, type SolutionRun, verifySolution } from "./solution.ts";
import { type TypeChecker, verifyStub } from "./stub.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { uncovered } from "./uncovered.ts";

export interface Verification {
  id: string;
  findings: Finding[];
  /** Absent if an early finding stopped the rest. */
  tried?: Record<"seed" | "mistake" | "mutant" | "sample", number>;
}

export interface VerifyOptions {
  /** The built `@vecgrade/harness/vitest`. */
  runner: URL;
  /** The checker that gives students their type advice, so that a stub never draws any. */
  types: TypeChecker;
  onStart?(id: string): void;
}

/** An exercise whose solution passes, so that the other rules have something to stand on. */
interface Candidate extends Subject {
  runs: SolutionRun[];
  result: Verification;
}

/** A fault in one exercise's files is a finding, and does not stop the others. */
async function attempt(result: Verification, job: () => Promise<void>): Promise<void> {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof CourseError)) throw error;
    result.findings.push({ kind: "broken", message: error.cause ? `${error.message} ${error.cause}` : error.message });
  }
}

async function candidatesOf(course: Course, results: Verification[]): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const result of results) {
    await attempt(result, async () => {
      const subject = await subjectOf(course, result.id);
      result.findings.push(...verifyBasics(subject));
      const { findings, runs } = await verifySolution(subject);
      result.findings.push(...findings);
      if (findings.length === 0) candidates.push({ ...subject, runs, result });
    });
  }
  return candidates;
}

/** Tests the checks of each exercise. It changes nothing in the course. */
export async function verify(course: Course, ids: string[], options: VerifyOptions): Promise<Verification[]> {
  // Booted first, so that every seed shares it.
  await course.sandbox();
  const results = ids.map((id): Verification => ({ id, findings: [] }));
  const candidates = await candidatesOf(course, results);
  const measuring = measureCoverage(candidates, options.runner);
  // Its failure is thrown below, when it is awaited.
  measuring.catch(() => {});

  for (const candidate of candidates) {
    const { id, runs, result } = candidate;
    options.onStart?.(id);
    await attempt(result, async () => {
      result.findings.push(...(await verifyMargins(candidate, runs)), ...(await verifyStub(candidate, options.types)));
      const mistakes = await verifyMistakes(candidate, runs);
      const samples = await verifySamples(candidate);
      const mutants = await verifyMutants(candidate, runs);
      result.findings.push(...mistakes.findings, ...samples.findings, ...mutants.findings);
      result.tried = { seed: SEED_COUNT, mistake: mistakes.tried, mutant: mutants.tried, sample: samples.tried };
    });
  }

  const coverage = await measuring;
  for (const candidate of candidates) {
    candidate.result.findings.push(...uncovered(candidate, coverage.get(candidate.id) as Measurement));
  }
  return results;
}
