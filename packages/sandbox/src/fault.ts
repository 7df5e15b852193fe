/** A place in the student's own source. Lines and columns count from 1. */
export interface Location {
  file: string;
  line: number;
  column: number;
}

export type FaultKind =
  | "syntax"
  | "nesting"
  | "import"
  | "threw-while-loading"
  | "missing-export"
  | "fuel"
  | "memory"
  | "stack"
  | "never-settles"
  | "too-large"
  | "cyclic"
  | "unreadable";

/** Why untrusted code gave no answer. `detail` may hold text that the code chose, except for "fuel". */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    readonly detail = "",
    readonly location?: Location,
  ) {
    super(detail ? `${kind}: ${detail}` : kind);
  }
}
