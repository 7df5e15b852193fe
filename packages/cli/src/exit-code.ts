export const EXIT = {
  passed: 0,
  failed: 1,
  /** Wrong usage, or a fault in the course or the grader. It is never charged to the student. */
  fault: 2,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
