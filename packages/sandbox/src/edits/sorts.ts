/** What a value can be, as bits, so that one number tells all that an expression has been. */
export const SORT = {
  whole: 1,
  fraction: 2,
  text: 4,
  boolean: 8,
  list: 16,
  matrix: 32,
  object: 64,
  function: 128,
  nothing: 256,
} as const;

export const NUMBER = SORT.whole | SORT.fraction;
export const ARRAY = SORT.list | SORT.matrix;

/** What the recorder does at a probe, beside noting the sort of its value. */
export const DUTY = {
  /** Keep its values for the trace. */
  trace: 1,
  /** It is a sum, which must not make text. */
  sum: 2,
  /** Its value is about to be written to. */
  written: 4,
  /** It is a parameter. */
  parameter: 8,
} as const;

/** A value in brief, such as `[32, "2×3", "[[1, 2, 3], [4, 5, 6]]"]`. */
export type Sketch = [sort: number, shape: string, text: string];

/** What the recorder saw in one run. Probes go by their numbers. */
export interface Log {
  sorts: number[];
  /** In order, the first odd value at each probe, after the values of the probes inside it. */
  oddities: [probe: number, values: (Sketch | null)[]][];
  /** The first probe that was about to write to an argument of the outermost call. */
  writer?: number;
  traces: [probe: number, times: number, first: Sketch[], last: Sketch][];
  /** What remains of the limit on values. Below zero, the run was stopped. */
  left: number;
}
