/** What a student handed in, as plain data. Paths are relative to the submission, with `/` between folders. */
export interface Submission {
  /** The text of each source file. */
  files: Record<string, string>;
  /** Why each of the other source files could not be read. */
  unreadable: Record<string, string>;
  /** Why nothing at all could be read. */
  refusal?: string;
}
