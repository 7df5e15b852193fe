import type { Submission } from "@vecgrade/harness";

export interface Changes {
  /** Every path that was edited, added or removed. */
  paths: string[];
  /** Whether the set of files differs, which can change what any import or search for an answer finds. */
  reshaped: boolean;
  /** Whether a file has just vanished or been emptied, as it is for a moment in the middle of a save. */
  midSave: boolean;
}

const outline = ({ files, otherFiles: _, ...rest }: Submission): string =>
  JSON.stringify([Object.keys(files).sort(), rest]);

export function changesBetween(before: Submission, after: Submission): Changes {
  const all = Object.keys({ ...before.files, ...after.files });
  const paths = all.filter((path) => before.files[path] !== after.files[path]);
  return { paths, reshaped: outline(before) !== outline(after), midSave: paths.some((path) => !after.files[path]) };
}
