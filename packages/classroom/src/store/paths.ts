import { renameSync, writeFileSync } from "node:fs";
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

export const factsPath = (out: string): string => storeIn(out, "state.json");
export const publicationPath = (out: string): string => storeIn(out, "published.json");

/**
 * Writes a file of the store through a draft, so that neither a kill nor a full disk leaves half of it.
 * `flush` also guards against a power cut, at the cost of waiting for the disk.
 */
export function writeWhole(out: string, path: string, content: string | Uint8Array, flush = false): void {
  const draft = storeIn(out, "drafts", "whole");
  writeFileSync(draft, content, { flush });
  renameSync(draft, path);
}
