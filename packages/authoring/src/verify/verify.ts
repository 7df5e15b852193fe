import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { readText } from "../files.ts";
import { stubChanges } from "../stubs/stubs.ts";
import { coverageFindings } from "./coverage.ts";
import type { Finding, Verification } from "./findings.ts";
import { type TypeChecker, verifyMutants, verifySamples, verifyStub } from "./known-answers.ts";
import { verifyMargins } from "./margins.ts";
import { verifyMistakes } from "./mistakes.ts";
import {
  openForTesting,
  reseeded,
  SEED_COUNT,
  type SolvedExercise,
  type TestedExercise,
  verifySolution,
} from "./solution.ts";

export { summary } from "./summary.ts";

interface VerifyOptions {
  /** The built `@vecgrade/harness/vitest`. */
  runner: URL;
  /** The checker that gives students their type advice, so that a stub never draws any. */
  types: TypeChecker;
  onStart?(id: string): void;
}

/** The file where staff would add a case. */
const checksFileOf = ({ root }: Course, id: string): string =>
  [layout.checks(id), layout.tests(id, "hidden"), layout.tests(id, "public")].find((file) =>
    existsSync(join(root, file)),
  ) ?? layout.checks(id);

/** What every exercise must have. */
async function verifyBasics({ id, course, definition }: TestedExercise): Promise<Finding[]> {
  const findings: Finding[] = [];
  if (!readText(course.root, layout.lesson(id))?.trim()) findings.push({ kind: "no-lesson" });
  // Test files have no place for hints.
  const hasChecksFile = checksFileOf(course, id) === layout.checks(id);
  if (hasChecksFile && definition.hints.length === 0) findings.push({ kind: "no-hint" });
  if (!Object.values(definition.checks).some((check) => check.public))
    findings.push({ kind: "no-public-check", tests: hasChecksFile ? undefined : layout.tests(id, "public") });
  const stale = (await stubChanges(course, id)).findLast(({ state }) => state === "stale");
  if (stale) findings.push({ kind: "stale", file: stale.file });
  return findings;
}

/** A fault in one exercise's files is a finding, and does not stop the others. */
async function recordingFaults(findings: Finding[], rules: () => Promise<void>): Promise<void> {
  try {
    await rules();
  } catch (error) {
    if (!(error instanceof CourseError)) throw error;
    const message = error.cause ? `${error.message} ${error.cause}` : error.message;
    findings.push({ kind: "broken", message });
  }
}

/** Tests the checks of each exercise. It changes nothing in the course. */
export async function verify(course: Course, ids: string[], options: VerifyOptions): Promise<Verification[]> {
  // Booted first, so that every seed shares it.
  await course.sandbox();
  const courses = reseeded(course);
  const verifications = new Map(
    ids.map((id): [string, Verification] => [id, { id, checksFile: checksFileOf(course, id), findings: [] }]),
  );
  const solved: SolvedExercise[] = [];
  for (const [id, { findings }] of verifications) {
    await recordingFaults(findings, async () => {
      const tested = await openForTesting(course, id);
      findings.push(...(await verifyBasics(tested)));
      const verdict = await verifySolution(tested, courses);
      if (Array.isArray(verdict)) findings.push(...verdict);
      else solved.push(verdict);
    });
  }
  const measuring = coverageFindings(
    solved.filter(({ definition }) => !definition.tested),
    options.runner,
  );
  // Its failure is thrown below, when it is awaited.
  measuring.catch(() => {});

  for (const tested of solved) {
    const verification = verifications.get(tested.id) as Verification;
    const { findings } = verification;
    options.onStart?.(tested.id);
    await recordingFaults(findings, async () => {
      findings.push(...(await verifyMargins(tested)), ...(await verifyStub(tested, options.types)));
      const mistakes = await verifyMistakes(tested);
      const samples = await verifySamples(tested);
      const mutants = await verifyMutants(tested);
      findings.push(...mistakes.findings, ...samples.findings, ...mutants.findings);
      verification.tried = { seed: SEED_COUNT, mistake: mistakes.tried, mutant: mutants.tried, sample: samples.tried };
    });
  }

  for (const [id, findings] of await measuring) verifications.get(id)?.findings.push(...findings);
  return [...verifications.values()];
}
