// What a run of a check leaves behind. It is all plain data, so a handout can hold it.
import type { FaultKind, Location } from "@vecgrade/sandbox";
import type { Step } from "../report/shapes.ts";
import type { Baseline } from "./baseline.ts";
import type { Usage } from "./usage.ts";

/** How one case of a check ended. */
export type Outcome =
  | { kind: "observed"; value: unknown }
  | { kind: "threw"; error: string; location?: Location }
  /** The check's own code failed on `value`, the subject's last result. */
  | { kind: "unusable"; value: unknown; error: string }
  | { kind: "fault"; fault: FaultKind; detail: string; location?: Location };

export interface CaseResult {
  outcome: Outcome;
  /** The first argument that a call changed. */
  changed?: { name: string; position: number };
}

/** One line of the script that a case amounts to. A stand-in appears in it as an `Opaque` that prints as its name. */
export interface Call {
  /** An export's name, or else code such as `new Stack` or `stack1.push`. */
  callee: string;
  args: unknown[];
  /** Absent for a call. A "write" has the new value as its one argument. */
  form?: "read" | "write";
  /** What later lines call the result. */
  variable?: string;
  /** Absent if the call never finished. */
  ended?: { value: unknown; threw: boolean };
}

export interface Observation extends CaseResult {
  calls: Call[];
  printed: unknown[][];
  /** The calls of the library, if the check traced them. */
  steps?: Step[];
}

export type Curve = [step: number, loss: number][];

/** What the reference did in one case. */
export interface Expected extends Usage {
  value: unknown;
  /** Whether the input was drawn, and so differs from seed to seed. */
  drawn: boolean;
}

/** What one form of a mistake did in a check that calls it. */
export interface MistakeRun {
  /** Numbers the forms across the exercise. */
  form: number;
  sentence: string;
  fails: boolean;
  results: CaseResult[];
}

/** The part of an answer key that a student may hold. */
export interface Recording {
  expected: Record<string, Expected[]>;
  mistakes: Record<string, MistakeRun[]>;
  curve?: Curve;
  checkedElsewhere: number;
  totalFuel: number;
  extraFuel: number;
  baseline?: Baseline;
}
