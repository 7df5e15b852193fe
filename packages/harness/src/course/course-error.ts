/** A fault in the course or in how the grader was called. It is never charged to a student. */
export class CourseError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
