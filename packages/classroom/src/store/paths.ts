import { join } from "node:path";

/** What a batch writes for the teacher, relative to the output folder. */
export const OUTPUTS = {
  gradebook: "gradebook.csv",
  roster: "roster-filled.csv",
  changes: "changes.csv",
  page: "class.html",
  feedback: "feedback",
} as const;

export const feedbackPath = (file: string, format: "json" | "html"): string => `${OUTPUTS.feedback}/${file}.${format}`;

/** What a batch keeps for the next one. */
export const storeIn = (out: string, ...path: string[]): string => join(out, ".vecgrade", ...path);
