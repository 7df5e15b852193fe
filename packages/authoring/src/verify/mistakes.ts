import {
  type Check,
  type CheckReport,
  type Exercise,
  gradeChecks,
  needsOf,
  type Program,
  type RunCheck,
  sameResult,
} from "@vecgrade/harness";
import { freshProgram, withoutTests } from "../in-node.ts";
import type { Finding, MistakeForm, RuleFindings } from "./findings.ts";
import { canStopEarly, hasFullMarks, isRunCheck, type SolvedExercise } from "./solution.ts";

interface NumberedForm extends MistakeForm {
  program: Program;
  /** Under any seed. */
  knownToPass: Set<string>;
  /** Numbers the forms across the exercise, as the answer key does. */
  index: number;
}

/** The names of the checks that judge results. One of growth does not. */
const resultChecks = (checks: Record<string, Check>): string[] =>
  Object.entries(checks).flatMap(([name, check]) => (isRunCheck(check) && !check.sizes ? name : []));

/** The checks that a form need not be graded on: the answer key has seen it pass, or they use nothing that it gets wrong. */
function passesOf(wrong: object, index: number, { definition, key }: Exercise): Set<string> {
  function passes(name: string): boolean {
    if (key.inputsForDiagnosis(name) === "graded")
      return !key.mistakes(name).some(({ form, fails }) => form === index && fails);
    const cases = [...key.expected(name), ...key.expected(name, "practice")];
    const used = new Set(cases.flatMap(({ called, read }) => [...called, ...read]));
    return used.size > 0 && !Object.keys(wrong).some((exported) => used.has(exported));
  }
  return new Set(resultChecks(definition.checks).filter(passes));
}

/** Working out a near miss takes many runs. Here it matters only where it lets another check run. */
function withoutNearMisses(exercise: Exercise): Exercise {
  const { definition } = exercise;
  const needed = new Set(Object.values(definition.checks).flatMap(needsOf));
  const checks = Object.entries(definition.checks).map(([name, check]) => [
    name,
    isRunCheck(check) && !needed.has(name) ? { ...check, partial: false } : check,
  ]);
  return { ...exercise, definition: { ...definition, checks: Object.fromEntries(checks) } };
}

/** For each check that a form fails on the inputs used for diagnosis, the other mistakes that fail it alike. */
function rivalsOf(
  { exercise, definition }: SolvedExercise,
  { index, sentence }: NumberedForm,
  failed: CheckReport[],
): string[][] {
  return failed.flatMap(({ name }) => {
    const check = definition.checks[name] as RunCheck;
    const runs = exercise.key.mistakes(name).filter(({ fails }) => fails);
    const own = runs.find(({ form }) => form === index);
    if (!own) return [];
    const alike = runs.filter(({ results }) => results.every((result, i) => sameResult(check, own.results[i], result)));
    return [alike.map((run) => run.sentence).filter((other) => other !== sentence)];
  });
}

/** Staff change the seed for each class, so a mistake must not be caught by this one's draws alone. */
async function escapeOf(
  tested: SolvedExercise,
  { sentence, form, program, knownToPass }: NumberedForm,
): Promise<Finding[]> {
  const options = { verdictOnly: canStopEarly(tested.definition), knownToPass };
  for (const { course } of tested.runs.slice(1)) {
    const reports = await gradeChecks(withoutTests(await course.exercise(tested.id)), { program }, options);
    if (hasFullMarks(reports)) return [{ kind: "mistake-passes", sentence, form, seed: course.seed }];
  }
  return [];
}

async function verifyForm(tested: SolvedExercise, which: NumberedForm, reports: CheckReport[]): Promise<Finding[]> {
  const { exercise, definition } = tested;
  const { sentence, form } = which;
  if (hasFullMarks(reports)) return [{ kind: "mistake-passes", sentence, form }];

  const failed = reports.filter(({ status }) => status === "failed");
  for (const { name, diagnosis = sentence } of failed) {
    const isAnothers = diagnosis !== sentence && Object.hasOwn(definition.mistakes ?? {}, diagnosis);
    if (isAnothers) return [{ kind: "mistake-misnamed", sentence, form, check: name, other: diagnosis }];
  }
  if (failed.some(({ diagnosis }) => diagnosis === sentence)) {
    // A check that is diagnosed from its graded inputs draws nothing from the hidden seed.
    const isCertain = failed.some(
      ({ name, maxScore }) => maxScore > 0 && exercise.key.inputsForDiagnosis(name) === "graded",
    );
    return isCertain ? [] : escapeOf(tested, which);
  }

  const rivals = rivalsOf(tested, which, failed);
  if (rivals.length === 0) return [{ kind: "mistake-elusive", sentence, form }];
  const twin = rivals[0].find((rival) => rivals.every((others) => others.includes(rival)));
  return [{ kind: "mistake-unnamed", sentence, form, twin }];
}

/** An exercise with no public check has a complaint of its own. */
function passesInPublic(reports: CheckReport[]): boolean {
  const shown = reports.filter(({ visibility }) => visibility === "public");
  return shown.length > 0 && shown.every(({ status }) => status === "passed");
}

/**
 * Each form of each mistake is graded as an answer. It must lose marks, get its own sentence and no other, and fail a
 * public check unless staff have said why not.
 */
export async function verifyMistakes(tested: SolvedExercise): Promise<RuleFindings> {
  const forms = Object.entries(tested.definition.mistakes ?? {}).flatMap(([sentence, listed]) =>
    [listed].flat().map((wrong, i, all) => ({ sentence, form: all.length > 1 ? i + 1 : undefined, wrong })),
  );
  const exercise = withoutNearMisses(withoutTests(tested.exercise));
  // Each check's mistakes are run together, which costs less than a few at a time for each form.
  for (const name of resultChecks(exercise.definition.checks)) exercise.key.mistakes(name);
  const { hiddenOnly = {} } = tested.definition;
  const stale = new Set(Object.keys(hiddenOnly));
  const findings: Finding[] = [];
  for (const [index, { wrong, ...form }] of forms.entries()) {
    const program = freshProgram(() => {
      const { reference, mistakes = {} } = tested.exercise.key.afresh();
      return { ...reference, ...Object.values(mistakes).flat()[index] };
    });
    const knownToPass = passesOf(wrong, index, exercise);
    const reports = await gradeChecks(exercise, { program }, { knownToPass });
    const found = await verifyForm(tested, { ...form, index, program, knownToPass }, reports);
    findings.push(...found);
    if (!passesInPublic(reports)) continue;
    stale.delete(form.sentence);
    if (found.length === 0 && !Object.hasOwn(hiddenOnly, form.sentence))
      findings.push({ kind: "mistake-passes-in-public", ...form });
  }
  for (const sentence of stale) findings.push({ kind: "hidden-only-stale", sentence });
  return { tried: forms.length, findings };
}
