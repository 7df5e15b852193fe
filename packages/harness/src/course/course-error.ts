/** A fault in the course or in how the grader was called. It is never charged to a student. */
export class CourseError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether its message is all that a user needs: a fault of the course's, or of the system's, such as a full disk. */
export const isExpectedError = (error: unknown): error is Error =>
  error instanceof CourseError || (error instanceof Error && "syscall" in error);

/**
 * Windows lets nobody replace a file that a spreadsheet, a virus scanner or a sync client has open. Says so, and then
 * `outcome`, if that may be what `error` means. Any other error is returned as it is.
 */
export function explainHeldFile(error: unknown, path: string, outcome: string): unknown {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (!["EBUSY", "EPERM", "EACCES"].includes(code)) return error;
  return new CourseError(
    `${path} is open in another program, or is read-only (${code}). Close it and run again. ` +
      `A virus scanner or a sync client lets go by itself. ${outcome}`,
  );
}
