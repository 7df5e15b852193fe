import type { Outcome } from "./outcomes.ts";

/** The graded files, for formats that point into them. */
export interface Sources {
  files: Record<string, string>;
  /** The path from the repository's root to the submission: empty, or ending in `/`. */
  prefix: string;
}

export interface Place {
  file: string;
  line: number;
  column?: number;
}

/** The line that declares the last function that an example calls. */
function declarationLine(source: string, call: string): number {
  const name = call.match(/^\w+(?=\()/gm)?.at(-1);
  const at = name ? source.search(new RegExp(String.raw`\b(?:function|const|let|var)\s+${name}\b`)) : -1;
  return source.slice(0, Math.max(at, 0)).split("\n").length;
}

/** Where the error was thrown, or else the function that gave the wrong result, or else the top of the file. */
export function placeOf({ exercise, check }: Outcome, { files, prefix }: Sources): Place | undefined {
  const location = check.location ?? exercise.location;
  if (location) return { ...location, file: prefix + location.file };
  const { file } = exercise;
  return file
    ? { file: prefix + file, line: declarationLine(files[file] ?? "", check.example?.call ?? "") }
    : undefined;
}
