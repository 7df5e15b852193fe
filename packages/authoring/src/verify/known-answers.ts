// Grades the answers whose verdicts are known: the stub, the labelled samples and the mutants.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import {
  Allowance,
  type CheckReport,
  type Exercise,
  Fault,
  gradeChecks,
  gradeExercise,
  groupBy,
  type Location,
  layout,
  markedParts,
  messageOf,
  readSubmission,
  type Submission,
  stubsOf,
} from "@vecgrade/harness";
import { type Edit, Switchboard } from "@vecgrade/harness/edits";
import { readText } from "../files.ts";
import type { Finding, RuleFindings } from "./findings.ts";
import { type Mutant, mutantsOf } from "./mutants.ts";
import {
  canStopEarly,
  fuelUsed,
  hasFullMarks,
  isRunCheck,
  type SolvedExercise,
  solutionLoader,
  type TestedExercise,
} from "./solution.ts";

export interface TypeChecker {
  check(files: Record<string, string>, entry: string): { location: Location; message: string }[];
}

export async function verifyStub(
  { id, course, exercise, definition, sources }: TestedExercise,
  types: TypeChecker,
): Promise<Finding[]> {
  const stubs = stubsOf(exercise);
  const given = Object.entries(sources).filter(([file]) => file.startsWith("exercises/"));
  const others = await Promise.all(
    course.ids.filter((other) => layout.solution(other) in sources).map((other) => course.exercise(other)),
  );
  const files = Object.assign(Object.fromEntries(given), ...others.map(stubsOf));
  const tested = definition.tested && posix.join(layout.folder(id), definition.tested);
  if (tested) files[tested] = readText(course.root, tested) ?? "";
  const errors = Object.keys(stubs).flatMap((file) =>
    types.check(files, file).filter(({ location }) => location.file === file),
  );
  const findings = errors.map(({ location: { file, line }, message }): Finding => {
    const stub = file === layout.answer(id) ? layout.stub(id) : file.replace(layout.folder(id), layout.otherStubs(id));
    return { kind: "stub-type-error", stub, line, message };
  });
  // An untouched stub is never run, so this is the stub after an edit that changes nothing.
  files[layout.answer(id)] += "\n// Edited.\n";
  const { checks } = await gradeExercise(course, id, { files, unreadable: {} });
  const earning = checks.filter(({ score }) => score > 0);
  return earning.length > 0 ? [...findings, { kind: "stub-scores", checks: earning }] : findings;
}

async function verifySample(tested: TestedExercise, path: string, files: Submission["files"]): Promise<Finding[]> {
  const { id, course, definition } = tested;
  const file = `${layout.samples(id)}/${path}`;
  const isRight = path.startsWith("right/");
  if (!isRight && !path.startsWith("wrong/")) return [{ kind: "sample-unlabelled", file }];

  const options = isRight ? { reveal: true } : { verdictOnly: canStopEarly(definition) };
  const report = await gradeExercise(course, id, { files, unreadable: {} }, options);
  if (report.status === "grader-error") return [{ kind: "sample-crashes", file, message: report.message ?? "" }];
  if (isRight) return report.status === "passed" ? [] : [{ kind: "right-sample-fails", file, report }];
  return report.score < report.maxScore ? [] : [{ kind: "wrong-sample-passes", file }];
}

/** The answers that staff keep in right/ and wrong/ must get those verdicts. */
export async function verifySamples(tested: TestedExercise): Promise<RuleFindings> {
  const folder = join(tested.course.root, layout.samples(tested.id));
  const files = existsSync(folder) ? (await readSubmission(folder)).files : {};
  // An answer of several files is a folder.
  const hasFolders = Object.keys(tested.exercise.otherStubs).length > 0;
  const samples = groupBy(Object.keys(files).sort(), (path) => [hasFolders ? path.split("/", 2).join("/") : path]);
  const findings: Finding[] = [];
  for (const [sample, paths] of samples) {
    const own = paths.map((path) => [path.slice(sample.length + 1) || `${tested.id}.ts`, files[path]]);
    findings.push(...(await verifySample(tested, sample, Object.fromEntries(own))));
  }
  return { tried: samples.size, findings };
}

/** One small change does not make code this much slower unless it makes it endless. */
const SLOWDOWN = 20;
const LEAST_FUEL = 3;
const MUTANT_LOAD_FUEL = 200;

/** The exercise with budgets to suit its solution, so that an endless mutant is stopped in milliseconds. */
function withTightBudgets(exercise: Exercise, { runs }: SolvedExercise): Exercise {
  const { definition } = exercise;
  const checks = Object.entries(definition.checks).map(([name, check]) => {
    if (!isRunCheck(check)) return [name, check];
    const enough = Math.ceil(SLOWDOWN * fuelUsed(runs, name)) + LEAST_FUEL;
    return [name, { ...check, fuel: Math.min(exercise.key.fuel(name), enough) }];
  });
  return { ...exercise, definition: { ...definition, checks: Object.fromEntries(checks) } };
}

async function survives(tested: SolvedExercise, file: string, mutant: Mutant): Promise<boolean> {
  try {
    for (const part of markedParts(tested.exercise)) {
      const fuel = MUTANT_LOAD_FUEL + SLOWDOWN * (part.key.baseline.loading ?? 0);
      const { sandbox, sources, entry } = await solutionLoader(tested, part, { [file]: mutant.source });
      const program = await sandbox.load(sources, entry, new Allowance(fuel), fuel);
      const options = { verdictOnly: canStopEarly(tested.definition) };
      if (!hasFullMarks(await gradeChecks(withTightBudgets(part, tested), { program }, options))) return false;
    }
    return true;
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/**
 * The mutants that lose marks when they are switched on, in one program that holds them all. A check that reads the
 * code or counts its work may fail on the switch itself, and then it proves nothing. The other mutants are written out.
 */
async function killedBySwitch(tested: SolvedExercise, mutants: Mutant[]): Promise<Set<Mutant>> {
  const killed = new Set<Mutant>();
  if (mutants.length === 0 || !canStopEarly(tested.definition)) return killed;
  const [part] = markedParts(tested.exercise);
  const board = new Switchboard(
    await solutionLoader(tested, part),
    mutants.map(({ edit }) => edit),
  );
  const checksOf = async (edit?: Edit): Promise<CheckReport[]> =>
    gradeChecks(withTightBudgets(part, tested), { program: await board.with(edit) }, { verdictOnly: true });
  // A solution that reads much data may load too slowly with every switch in it.
  const unedited = await checksOf().catch(() => undefined);
  if (!unedited) return killed;
  for (const mutant of mutants.filter(({ edit }) => board.has(edit))) {
    // A crash is met again, and reported, when the mutant is written out.
    const checks = await checksOf(mutant.edit).catch(() => []);
    if (checks.some(({ status }, i) => status === "failed" && unedited[i].status === "passed")) killed.add(mutant);
  }
  return killed;
}

/** Each mutant must lose marks in the sandbox, unless staff have said why it is a right answer too. */
export async function verifyMutants(tested: SolvedExercise): Promise<RuleFindings> {
  const { ownFiles, sources, definition } = tested;
  // A change to one test says nothing of the checks. The faulty versions are the mutants there.
  const mutants = (definition.tested ? [] : ownFiles).flatMap((file, index) =>
    mutantsOf(file, sources[file], Object.keys(definition.reference)).map((mutant) => {
      // Two files may have functions of one name.
      return { file, mutant: index > 0 ? { ...mutant, name: `${posix.basename(file)}, ${mutant.name}` } : mutant };
    }),
  );
  const equivalent = new Set(Object.keys(definition.equivalent ?? {}));
  const findings: Finding[] = [];
  const killed = await killedBySwitch(
    tested,
    mutants.flatMap(({ mutant }) => (equivalent.has(mutant.name) ? [] : mutant)),
  );
  for (const { file, mutant } of mutants) {
    const isEquivalent = equivalent.delete(mutant.name);
    try {
      const survived = !killed.has(mutant) && (await survives(tested, file, mutant));
      if (survived && !isEquivalent) findings.push({ kind: "mutant-survives", file, mutant });
      if (!survived && isEquivalent) findings.push({ kind: "equivalent-fails", name: mutant.name });
    } catch (error) {
      findings.push({ kind: "mutant-crashes", file, mutant, message: messageOf(error) });
    }
  }
  for (const name of equivalent) findings.push({ kind: "equivalent-unknown", name });
  return { tried: mutants.length, findings };
}
