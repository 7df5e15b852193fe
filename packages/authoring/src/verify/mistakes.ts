import { gradeChecks, type Mistake, nativeProgram, show } from "@vecgrade/harness";
import type { Finding, MistakeForm, Tally } from "./finding.ts";
import type { Subject } from "./subject.ts";

const LIMIT_MS = 10_000;

interface Form extends MistakeForm {
  wrong: Mistake;
}

interface Graded extends MistakeForm {
  losesMarks: boolean;
  /** Hidden checks are diagnosed from practice inputs, which may miss what the graded ones caught. */
  failsInPractice: boolean;
  /** The checks that gave it the sentence of a mistake. */
  named: { check: string; sentence: string }[];
  /** All that the checks saw of it. */
  behaviour: string;
}

/** `index` numbers the forms across the exercise, as the answer key does. */
async function gradeForm(subject: Subject, { wrong, ...which }: Form, index: number): Promise<Graded> {
  const { exercise, definition } = subject;
  const program = nativeProgram({ ...definition.reference, ...wrong }, LIMIT_MS);
  const reports = await gradeChecks(exercise, { program });
  const seen = reports.map(({ name, status }) =>
    status === "failed" ? exercise.key.mistakes(name).find(({ form }) => form === index) : undefined,
  );
  const named = reports.flatMap(({ name, diagnosis }) =>
    diagnosis && Object.hasOwn(definition.mistakes ?? {}, diagnosis) ? { check: name, sentence: diagnosis } : [],
  );
  const losesMarks = reports.some(({ score, maxScore }) => score < maxScore);
  const behaviour = show(
    seen.map((run) => run?.results),
    8,
  );
  return { ...which, losesMarks, named, failsInPractice: seen.some((run) => run?.fails), behaviour };
}

function findingOf(graded: Graded, all: Graded[]): Finding | undefined {
  const { sentence, form, losesMarks, failsInPractice, named, behaviour } = graded;
  if (!losesMarks) return { kind: "mistake-passes", sentence, form };
  const other = named.find((each) => each.sentence !== sentence);
  if (other) return { kind: "mistake-misnamed", sentence, form, check: other.check, other: other.sentence };
  if (named.length > 0) return undefined;
  if (!failsInPractice) return { kind: "mistake-elusive", sentence, form };
  const twin = all.find((each) => each.sentence !== sentence && each.behaviour === behaviour);
  return { kind: "mistake-unnamed", sentence, form, twin: twin?.sentence };
}

/** Each form of each mistake is graded as an answer. It must lose marks, and get its own sentence and no other. */
export async function verifyMistakes(subject: Subject): Promise<Tally> {
  const forms = Object.entries(subject.definition.mistakes ?? {}).flatMap(([sentence, listed]) =>
    [listed].flat().map((wrong, i, all): Form => ({ sentence, form: all.length > 1 ? i + 1 : undefined, wrong })),
  );
  const graded: Graded[] = [];
  for (const [index, form] of forms.entries()) graded.push(await gradeForm(subject, form, index));
  return { tried: graded.length, findings: graded.flatMap((each) => findingOf(each, graded) ?? []) };
}
