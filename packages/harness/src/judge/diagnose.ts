import type { RunCheck } from "../course/define.ts";
import type { Result } from "../observe/observation.ts";
import type { AnswerKey, MistakeRun } from "./answer-key.ts";
import { sameResult } from "./credit.ts";

/** How the student's code did in one check that ran. */
export interface Evidence {
  name: string;
  check: RunCheck;
  failed: boolean;
  results: Result[];
}

/** One form of a mistake, held against all the evidence. */
interface Suspect {
  sentence: string;
  /** The checks that call the functions it gets wrong. */
  reaches: Evidence[];
  /** The checks that it fails, and those among them that the student fails in just the same way. */
  fails: Evidence[];
  explains: Evidence[];
  /** The checks where its results could hardly be matched by chance. */
  distinctive: Evidence[];
}

function numbersIn(value: unknown): number[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(numbersIn);
  return Number.isFinite(value) ? [value as number] : [];
}

const isDistinctive = ({ results }: MistakeRun): boolean =>
  new Set(results.flatMap(({ outcome }) => ("value" in outcome ? numbersIn(outcome.value) : []))).size > 3;

/** The mistakes that fail a check in just the way that the student does. */
function lookalikes(key: AnswerKey, { name, check, results }: Evidence): number[] {
  const goOn = (result: Result, i: number): boolean => i < results.length && sameResult(check, results[i], result);
  return key.mistakes(name, { goOn }).flatMap((run) => (run.fails ? run.form : []));
}

function suspectsOf(key: AnswerKey, evidence: Evidence[]): Suspect[] {
  const suspects = new Map<number, Suspect>();
  const alike = new Map(evidence.map((item) => [item, item.failed ? lookalikes(key, item) : []]));
  const forms = new Set([...alike.values()].flat());
  for (const item of evidence) {
    for (const run of key.mistakes(item.name, { forms })) {
      const { sentence, form } = run;
      const suspect = suspects.get(form) ?? { sentence, reaches: [], fails: [], explains: [], distinctive: [] };
      suspects.set(form, suspect);
      suspect.reaches.push(item);
      if (run.fails) suspect.fails.push(item);
      if (!alike.get(item)?.includes(form)) continue;
      suspect.explains.push(item);
      if (isDistinctive(run)) suspect.distinctive.push(item);
    }
  }
  return [...suspects.values()];
}

function theOnlySentence(suspects: Suspect[]): string | undefined {
  return suspects.every(({ sentence }) => sentence === suspects[0].sentence) ? suspects[0]?.sentence : undefined;
}

/**
 * The sentence of the mistake behind each failed check, by the check's name. A diagnosis that does not fit is worse
 * than none, so a match on something as plain as true or false counts only if the whole picture agrees with it.
 */
export function diagnose(key: AnswerKey, evidence: Evidence[]): Map<string, string | undefined> {
  const suspects = suspectsOf(key, evidence);
  const consistent = suspects.filter(({ fails, explains }) => explains.length > 0 && explains.length === fails.length);
  const accountedFor = (item: Evidence): boolean =>
    !item.failed || consistent.some(({ explains }) => explains.includes(item));
  const outdone = ({ explains }: Suspect): boolean =>
    consistent.some(
      (rival) => rival.explains.length > explains.length && explains.every((item) => rival.explains.includes(item)),
    );
  const convincing = consistent.filter((suspect) => !outdone(suspect) && suspect.reaches.every(accountedFor));

  return new Map(
    evidence.map((item) => {
      const best = convincing.filter(({ explains }) => explains.includes(item));
      const unmistakable = suspects.filter(({ distinctive }) => distinctive.includes(item));
      return [item.name, theOnlySentence(best.length > 0 ? best : unmistakable)];
    }),
  );
}
