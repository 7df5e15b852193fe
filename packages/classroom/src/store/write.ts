import { renameSync, writeFileSync } from "node:fs";
import { threadId } from "node:worker_threads";
import { storeIn } from "./paths.ts";

/**
 * Writes every text as a draft before any takes its place, so a full disk changes nothing and a kill leaves each
 * file whole. `flush` also guards against a power cut, at the cost of waiting for the disk.
 */
export function replaceFiles(out: string, files: [path: string, text: string | Uint8Array][], flush = false): void {
  const draft = (index: number): string => storeIn(out, "drafts", `${process.pid}-${threadId}-${index}`);
  for (const [index, [, text]] of files.entries()) writeFileSync(draft(index), text, { flush });
  for (const [index, [path]] of files.entries()) renameSync(draft(index), path);
}
