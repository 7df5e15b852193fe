import type { CheckReport, ExerciseReport } from "@vecgrade/harness";
import type { Mutant } from "./mutants/mutants.ts";

/** One form of a mistake. `form` counts from 1, and is absent if the mistake has only one. */
export interface MistakeForm {
  sentence: string;
  form?: number;
}

/** What each kind of finding records. */
export interface Facts {
  broken: { message: string };
  "no-lesson": object;
  "no-hint": object;
  "no-public-check": object;
  stale: { file: string };
  "not-deterministic": { check: string };
  "solution-fails": { seed?: string; report: ExerciseReport };
  "tolerance-strained": { check: string; strain: number };
  "tolerance-exact": { check: string };
  "budget-tight": { check: string; used: number; budget: number; needed: number };
  unstable: { check: string; expected: number; actual: number };
  "total-tight": { used: number; budget: number; needed: number };
  "slow-to-load": object;
  "stub-type-error": { line: number; message: string };
  "stub-scores": { checks: CheckReport[] };
  "mistake-passes": MistakeForm & { seed?: string };
  "mistake-misnamed": MistakeForm & { check: string; other: string };
  "mistake-elusive": MistakeForm;
  "mistake-unnamed": MistakeForm & { twin?: string };
  "mutant-survives": { mutant: Mutant };
  "mutant-crashes": { mutant: Mutant; message: string };
  "equivalent-unknown": { name: string };
  "equivalent-fails": { name: string };
  "fails-under-vitest": { failure: string };
  uncovered: { line: number; what: string; code: string };
  "sample-unlabelled": { file: string };
  "right-sample-fails": { file: string; report: ExerciseReport };
  "wrong-sample-passes": { file: string };
  "sample-crashes": { file: string; message: string };
}

export type Finding<Kind extends keyof Facts = keyof Facts> = { [K in Kind]: { kind: K } & Facts[K] }[Kind];

/** What a rule found, and how many things it tried. */
export interface Tally {
  tried: number;
  findings: Finding[];
}
