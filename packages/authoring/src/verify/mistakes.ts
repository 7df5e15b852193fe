import { type CheckReport, gradeChecks, nativeProgram, type RunCheck, sameResult } from "@vecgrade/harness";
import type { Finding, MistakeForm, RuleFindings } from "./findings.ts";
import { canStopEarly, hasFullMarks, type SolvedExercise } from "./solution.ts";

const LIMIT_MS = 10_000;

interface NumberedForm extends MistakeForm {
  program: ReturnType<typeof nativeProgram>;
  /** Numbers the forms across the exercise, as the answer key does. */
  index: number;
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
async function escapeOf(tested: SolvedExercise, { sentence, form, program }: NumberedForm): Promise<Finding[]> {
  const options = { verdictOnly: canStopEarly(tested.definition) };
  for (const { course } of tested.runs.slice(1)) {
    const reports = await gradeChecks(await course.exercise(tested.id), { program }, options);
    if (hasFullMarks(reports)) return [{ kind: "mistake-passes", sentence, form, seed: course.seed }];
  }
  return [];
}

async function verifyForm(tested: SolvedExercise, which: NumberedForm): Promise<Finding[]> {
  const { exercise, definition } = tested;
  const { sentence, form, program } = which;
  const reports = await gradeChecks(exercise, { program });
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

/** Each form of each mistake is graded as an answer. It must lose marks, and get its own sentence and no other. */
export async function verifyMistakes(tested: SolvedExercise): Promise<RuleFindings> {
  const forms = Object.entries(tested.definition.mistakes ?? {}).flatMap(([sentence, listed]) =>
    [listed].flat().map((wrong, i, all) => ({ sentence, form: all.length > 1 ? i + 1 : undefined, wrong })),
  );
  const findings: Finding[] = [];
  for (const [index, { wrong, ...form }] of forms.entries()) {
    const program = nativeProgram({ ...tested.definition.reference, ...wrong }, LIMIT_MS);
    findings.push(...(await verifyForm(tested, { ...form, index, program })));
  }
  return { tried: forms.length, findings };
}
