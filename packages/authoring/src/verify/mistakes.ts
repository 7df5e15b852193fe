import {
  type CheckReport,
  gradeChecks,
  type Mistake,
  nativeProgram,
  type RunCheck,
  sameResult,
} from "@vecgrade/harness";
import type { Finding, MistakeForm, RuleFindings } from "./findings.ts";
import { canStopEarly, hasFullMarks, type SolutionRun, type TestedExercise } from "./solution.ts";

const LIMIT_MS = 10_000;

interface NumberedForm extends MistakeForm {
  wrong: Mistake;
  /** Numbers the forms across the exercise, as the answer key does. */
  index: number;
}

/** For each check that a form fails on the inputs used for diagnosis, the other mistakes that fail it alike. */
function rivalsOf(
  { exercise, definition }: TestedExercise,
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

const programOf = ({ definition }: TestedExercise, { wrong }: NumberedForm): ReturnType<typeof nativeProgram> =>
  nativeProgram({ ...definition.reference, ...wrong }, LIMIT_MS);

/** Staff change the seed for each class, so a mistake must not be caught by this one's draws alone. */
async function escapeOf(
  tested: TestedExercise,
  which: NumberedForm,
  others: SolutionRun[],
): Promise<Finding | undefined> {
  const options = { verdictOnly: canStopEarly(tested.definition) };
  for (const { course } of others) {
    const reports = await gradeChecks(await course.exercise(tested.id), { program: programOf(tested, which) }, options);
    if (hasFullMarks(reports))
      return { kind: "mistake-passes", sentence: which.sentence, form: which.form, seed: course.seed };
  }
  return undefined;
}

async function verifyForm(
  tested: TestedExercise,
  which: NumberedForm,
  others: SolutionRun[],
): Promise<Finding | undefined> {
  const { exercise, definition } = tested;
  const { sentence, form } = which;
  const reports = await gradeChecks(exercise, { program: programOf(tested, which) });
  if (hasFullMarks(reports)) return { kind: "mistake-passes", sentence, form };

  const failed = reports.filter(({ status }) => status === "failed");
  for (const { name, diagnosis = sentence } of failed) {
    const isAnothers = diagnosis !== sentence && Object.hasOwn(definition.mistakes ?? {}, diagnosis);
    if (isAnothers) return { kind: "mistake-misnamed", sentence, form, check: name, other: diagnosis };
  }
  if (failed.some(({ diagnosis }) => diagnosis === sentence)) {
    // A check that is diagnosed from its graded inputs draws nothing from the hidden seed.
    const isCertain = failed.some(
      ({ name, maxScore }) => maxScore > 0 && exercise.key.inputsForDiagnosis(name) === "graded",
    );
    return isCertain ? undefined : escapeOf(tested, which, others);
  }

  const rivals = rivalsOf(tested, which, failed);
  if (rivals.length === 0) return { kind: "mistake-elusive", sentence, form };
  const twin = rivals[0].find((rival) => rivals.every((others) => others.includes(rival)));
  return { kind: "mistake-unnamed", sentence, form, twin };
}

/** Each form of each mistake is graded as an answer. It must lose marks, and get its own sentence and no other. */
export async function verifyMistakes(tested: TestedExercise, runs: SolutionRun[]): Promise<RuleFindings> {
  const forms = Object.entries(tested.definition.mistakes ?? {}).flatMap(([sentence, listed]) =>
    [listed].flat().map((wrong, i, all) => ({ sentence, form: all.length > 1 ? i + 1 : undefined, wrong })),
  );
  const findings: Finding[] = [];
  for (const [index, form] of forms.entries()) {
    const finding = await verifyForm(tested, { ...form, index }, runs.slice(1));
    if (finding) findings.push(finding);
  }
  return { tried: forms.length, findings };
}
