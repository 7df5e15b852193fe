// What a run of a check leaves behind. It is all plain data, so a handout can hold it.
import type { FaultKind, Location } from "@vecgrade/sandbox";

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

export interface Call {
  /** An export's name, or the call that returned this function. */
  callee: string | Call;
  args: unknown[];
  /** Absent if the call never finished. */
  ended?: { value: unknown; threw: boolean };
}

export interface Observation extends CaseResult {
  calls: Call[];
  printed: unknown[][];
  /** Whether any result held a function. */
  returnedFunctions: boolean;
}

export type Curve = [step: number, loss: number][];

/** What the reference did in one case. */
export interface Expected {
  value: unknown;
  called: string[];
  returnedFunctions: boolean;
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
}
