import { gradeChecks, type Mistake, nativeProgram, show } from "@vecgrade/harness";
import type { Finding, MistakeForm, Tally } from "./finding.ts";
import type { Subject } from "./subject.ts";

const LIMIT_MS = 10_000;

interface Graded extends MistakeForm {
  losesMarks: boolean;
  /** The checks that gave it the sentence of a mistake. */
  named: { check: string; sentence: string }[];
  /** All that the checks saw of it. */
  behaviour: string;
}

async function gradeForm({ exercise, definition }: Subject, which: MistakeForm, wrong: Mistake): Promise<Graded> {
  const seen: Record<string, unknown> = {};
  const reports = await gradeChecks(
    exercise,
    { program: nativeProgram({ ...definition.reference, ...wrong }, LIMIT_MS) },
    {
      // Practice examples would cost time, and have no part in a diagnosis.
      reveal: true,
      onTrial(name, { cases }): void {
        seen[name] = cases.map(({ observation: { outcome, changed } }) => [outcome, changed]);
      },
    },
  );
  const named = reports.flatMap(({ name, diagnosis }) =>
    diagnosis && Object.hasOwn(definition.mistakes ?? {}, diagnosis) ? { check: name, sentence: diagnosis } : [],
  );
  const losesMarks = reports.some(({ score, maxScore }) => score < maxScore);
  return { ...which, losesMarks, named, behaviour: show(seen, 8) };
}

function findingOf({ sentence, form, losesMarks, named, behaviour }: Graded, all: Graded[]): Finding | undefined {
  if (!losesMarks) return { kind: "mistake-passes", sentence, form };
  const other = named.find((each) => each.sentence !== sentence);
  if (other) return { kind: "mistake-misnamed", sentence, form, check: other.check, other: other.sentence };
  if (named.length > 0) return undefined;
  const twin = all.find((each) => each.sentence !== sentence && each.behaviour === behaviour);
  return { kind: "mistake-unnamed", sentence, form, twin: twin?.sentence };
}

/** Each form of each mistake is graded as an answer. It must lose marks, and get its own sentence and no other. */
export async function verifyMistakes(subject: Subject): Promise<Tally> {
  const graded: Graded[] = [];
  for (const [sentence, listed] of Object.entries(subject.definition.mistakes ?? {})) {
    const forms = [listed].flat();
    for (const [index, wrong] of forms.entries()) {
      graded.push(await gradeForm(subject, { sentence, form: forms.length > 1 ? index + 1 : undefined }, wrong));
    }
  }
  return { tried: graded.length, findings: graded.flatMap((each) => findingOf(each, graded) ?? []) };
}
