import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

export const folder = mkdtempSync(join(tmpdir(), "vecgrade-fit-"));
afterAll(() => rmSync(folder, { recursive: true }));

let count = 0;

/** The path of a new file with these contents. */
export function saved(contents) {
  const path = join(folder, `data-${count++}.csv`);
  writeFileSync(path, contents);
  return path;
}
