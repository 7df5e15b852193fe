/** What a student handed in, as plain data. Paths are relative to the submission, with `/` between folders. */
export interface Submission {
  /** The text of each source file. */
  files: Record<string, string>;
  /** Why each other source file, archive, link or folder could not be read, in words that follow its path. */
  unreadable: Record<string, string>;
  /** Files that were not read, since they are not source or are too many. A long list is cut short. */
  otherFiles?: string[];
  /** The platform has these files, but the student has not submitted them. */
  isDraft?: boolean;
  /** Why nothing at all could be read. */
  refusal?: string;
  /** By exercise, a file that is the answer whatever its name. */
  answers?: Record<string, string>;
}

export const refused = (refusal: string): Submission => ({ files: {}, unreadable: {}, refusal });
