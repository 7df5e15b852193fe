import { type CheckReport, type ExerciseReport, layout } from "@vecgrade/harness";
import type { Mutant } from "./mutants.ts";

/** One form of a mistake. `form` counts from 1, and is absent if the mistake has only one. */
export interface MistakeForm {
  sentence: string;
  form?: number;
}

type Wording = typeof WORDING;

/** A kind of finding, with the facts that its wording takes. */
export type Finding = {
  [Kind in keyof Wording]: { kind: Kind } & (Wording[Kind] extends (facts: infer Facts, files: never) => unknown
    ? Facts
    : never);
}[keyof Wording];

/** What a rule found, and how many things it tried. */
export interface RuleFindings {
  tried: number;
  findings: Finding[];
}

export interface Verification {
  id: string;
  /** The checks file, or with none a test file. */
  checksFile: string;
  findings: Finding[];
  /** Absent if an early finding stopped the rest. */
  tried?: Record<"seed" | "mistake" | "mutant" | "sample", number>;
}

/** A finding in words. */
export interface Complaint {
  /** The file, perhaps with a line. The default is the checks file. It is empty when the problem begins with it. */
  place?: string;
  problem: string;
  /** Lines of code, or the report on an answer that should have passed. */
  evidence?: string[] | ExerciseReport;
  repair?: string;
  /** A line to paste. */
  paste?: string;
}

type FuelUse = Record<"used" | "budget" | "needed", number>;
type ExerciseFiles = Record<"checks" | "definition" | "solution" | "lesson", string>;

const mistake = ({ sentence, form }: MistakeForm): string =>
  `${form ? `form ${form} of ` : ""}the mistake "${sentence}"`;
const under = (seed: string | undefined): string => (seed ? ` under --seed ${seed}` : "");
const signed = (sign: string, code: string): string[] => code.split("\n").map((line) => `${sign} ${line}`);
const diffOf = ({ before, after }: Mutant): string[] => [
  ...signed("-", before),
  ...(after.trim() === ";" ? [] : signed("+", after)),
];

const WORDING = {
  broken: ({ message }: { message: string }) => ({ place: "", problem: message }),
  "no-lesson": (_: object, { lesson }) => ({
    place: lesson,
    problem: "there is no lesson.",
    repair: "Write the lesson and the task in this file.",
  }),
  "no-hint": () => ({ problem: "there is no hint.", repair: "Add one to `hints`." }),
  "no-public-check": ({ tests }: { tests?: string }) => ({
    problem: "no check is public, so a handout would check nothing.",
    repair: tests ? `Put a few tests in ${tests}.` : "Give a check with a small input `public: true`.",
  }),
  stale: ({ file }: { file: string }) => ({
    place: file,
    problem: "this file is missing or out of date.",
    repair: "Run `grade stubs`.",
  }),
  "not-deterministic": ({ check }: { check: string }) => ({
    problem: `the check "${check}" is not deterministic: two runs with one seed differ.`,
    repair:
      "Draw its inputs from `random`. Neither it nor the reference may depend on Math.random, the real clock or a variable that outlives the case.",
  }),
  "solution-fails": ({ seed, report }: { seed?: string; report: ExerciseReport }, { solution, checks }) => ({
    place: solution,
    problem: `the solution does not pass${under(seed)}.`,
    evidence: report,
    repair: `Correct the solution, or the check or the reference in ${checks}.`,
  }),
  "tolerance-strained": ({ check, strain, margin }: { check: string; strain: number; margin: number }) => ({
    problem: `the solution uses ${Math.round(100 * strain)}% of the tolerance of "${check}", and may use ${100 / margin}%.`,
    repair: "Widen its `tolerance`, or choose inputs that are less sensitive to rounding.",
  }),
  "tolerance-exact": ({ check }: { check: string }) => ({
    problem: `the tolerance of "${check}" leaves no room for a right answer that rounds differently.`,
    repair: "Give it a `relative` tolerance of 1e-12 or more.",
  }),
  "budget-tight": ({ check, used, budget, needed }: FuelUse & { check: string }) => ({
    problem: `the solution uses ${used} of the ${budget} fuel in "${check}", so a slower right answer could run out.`,
    repair: `Make its input smaller, or set \`fuel: ${needed}\`.`,
  }),
  unstable: ({ check, expected, actual }: { check: string; expected: number; actual: number }, { solution }) => ({
    place: solution,
    problem: `in "${check}", rounding alone moves the result from ${expected} to ${actual}, so a more accurate answer would fail.`,
    repair: "Use a stabler formula in the solution and the reference, choose gentler inputs, or widen the `tolerance`.",
  }),
  "total-tight": ({ used, budget, needed }: FuelUse) => ({
    problem: `the solution uses ${used} of the exercise's ${budget} fuel, so a slower right answer could run out.`,
    repair: `Make the inputs smaller, or set \`totalFuel: ${needed}\`.`,
  }),
  "stub-type-error": ({ stub, line, message }: { stub: string; line: number; message: string }, { solution }) => ({
    place: `${stub}:${line}`,
    problem: `the stub does not type-check. ${message}`,
    repair: `Correct the types or the @given and @stub marks in ${solution}, then run \`grade stubs\`.`,
  }),
  "stub-scores": (facts: { checks: CheckReport[] }) => ({
    problem: `the stub earns points from ${facts.checks.map(({ name }) => `"${name}"`).join(", ")} after any edit.`,
    repair: "Use `needs` to make each wait for a check that the stub fails. For a test, end its name with [0 points].",
  }),
  "mistake-passes": (facts: MistakeForm & { seed?: string }) => ({
    problem: `${mistake(facts)} gets full marks${under(facts.seed)}.`,
    repair: "Add a case that it gets wrong. If it is a right answer, remove it.",
  }),
  "mistake-misnamed": (facts: MistakeForm & { check: string; other: string }) => ({
    problem: `in "${facts.check}", ${mistake(facts)} is diagnosed as "${facts.other}"`,
    repair: "Change that check's input so that the two give different results, or join them under one sentence.",
  }),
  "mistake-elusive": (facts: MistakeForm) => ({
    problem: `${mistake(facts)} is caught only by the luck of the seed, so it never gets its diagnosis.`,
    repair: "Add a case that it gets wrong whatever is drawn.",
  }),
  "mistake-unnamed": (facts: MistakeForm & { twin?: string }) => ({
    problem: `${mistake(facts)} never gets its diagnosis${facts.twin ? `, as it behaves just like "${facts.twin}"` : "."}`,
    repair: "Add a case where it differs from every other mistake, or join those that agree under one sentence.",
  }),
  "mistake-passes-in-public": (facts: MistakeForm) => ({
    problem: `${mistake(facts)} passes every public check, so a handout would call it right.`,
    repair: "Add a public case that it gets wrong. If only hidden checks should catch it, say why under `hiddenOnly`:",
    paste: `${JSON.stringify(facts.sentence)}: "",`,
  }),
  "hidden-only-stale": ({ sentence }: { sentence: string }) => ({
    problem: `\`hiddenOnly\` lists "${sentence}", but no such mistake passes every public check.`,
    repair: "Remove the entry.",
  }),
  "mutant-survives": ({ file, mutant }: { file: string; mutant: Mutant }, { checks, definition }) => ({
    place: `${file}:${mutant.line}`,
    problem: "this mutant gets full marks.",
    evidence: diffOf(mutant),
    repair: `Add a case to ${checks} that it gets wrong. If it is a right answer too, say why under \`equivalent\`${checks === definition ? "" : ` in ${definition}`}:`,
    paste: `${JSON.stringify(mutant.name)}: "",`,
  }),
  "mutant-crashes": ({ file, mutant, message }: { file: string; mutant: Mutant; message: string }) => ({
    problem: `the checks crash on this mutant of ${file}:${mutant.line}. ${message}`,
    evidence: diffOf(mutant),
    repair: "Make each `credit` return a number for any result.",
  }),
  "equivalent-unknown": ({ name }: { name: string }) => ({
    problem: `\`equivalent\` lists "${name}", but the solution has no such mutant.`,
    repair: "Remove the entry.",
  }),
  "equivalent-fails": ({ name }: { name: string }) => ({
    problem: `\`equivalent\` lists "${name}", but that mutant loses marks.`,
    repair: "Remove the entry. If the mutant is a right answer, loosen the check that rejects it instead.",
  }),
  "fails-under-vitest": ({ failure }: { failure: string }, { solution, checks }) => ({
    place: solution,
    problem: "the solution passes in the sandbox, but not under Vitest.",
    evidence: failure.split("\n").filter(Boolean),
    repair: `Make it and ${checks} rely on nothing that differs between Node and the sandbox, such as the wording of a built-in error.`,
  }),
  uncovered: ({ place, what, code }: { place: string; what: string; code: string }, { checks }) => ({
    place,
    problem: `no check ${what}.`,
    evidence: [code],
    repair: `Add a case to ${checks} that does, or delete code that the task does not need.`,
  }),
  "sample-unlabelled": ({ file }: { file: string }) => ({
    place: file,
    problem: "this sample has no label.",
    repair: "Move it into right/ or wrong/.",
  }),
  "right-sample-fails": ({ file, report }: { file: string; report: ExerciseReport }, { checks }) => ({
    place: file,
    problem: "this sample is labelled right, but does not pass.",
    evidence: report,
    repair: `Make ${checks} ask only for what the lesson states, or move the sample to wrong/.`,
  }),
  "wrong-sample-passes": ({ file }: { file: string }, { checks }) => ({
    place: file,
    problem: "this sample is labelled wrong, but gets full marks.",
    repair: `Add a case to ${checks} that it gets wrong, or move the sample to right/.`,
  }),
  "sample-crashes": ({ file, message }: { file: string; message: string }) => ({
    problem: `the checks crash on ${file}. ${message}`,
    repair: "Make each `credit` return a number for any result.",
  }),
} satisfies Record<string, (facts: never, files: ExerciseFiles) => Complaint>;

export function complaintOf({ id, checksFile }: Verification, finding: Finding): Complaint {
  const { checks, solution, lesson } = layout;
  const files = { checks: checksFile, definition: checks(id), solution: solution(id), lesson: lesson(id) };
  return { place: files.checks, ...WORDING[finding.kind](finding as never, files) };
}
