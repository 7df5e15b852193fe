import type { FaultKind, Location } from "@vecgrade/sandbox";

/** How one case of a check ended. It is plain data, so a handout can hold it. */
export type Outcome =
  | { kind: "observed"; value: unknown }
  | { kind: "threw"; error: string; location?: Location }
  /** The check's own code failed on `value`, the subject's last result. */
  | { kind: "unusable"; value: unknown; error: string }
  | { kind: "fault"; fault: FaultKind; detail: string; location?: Location };

export interface Result {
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

export interface Observation extends Result {
  calls: Call[];
  printed: unknown[][];
  /** Whether any result held a function. */
  returnedFunctions: boolean;
}
