/** A fault in the course or in how the grader was called. It is never charged to a student. */
export class CourseError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether its message is all that a user needs: a fault of the course's, or of the system's, such as a full disk. */
export const isExpectedError = (error: unknown): error is Error =>
  error instanceof CourseError || (error instanceof Error && "syscall" in error);
