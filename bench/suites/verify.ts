import { join } from "node:path";
import { outputOf, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";

function timeVerify(ids: string[]): { seconds: number; verified: string[] } {
  const start = performance.now();
  const output = outputOf(process.execPath, [
    join(ROOT, "packages/cli/bin/grade.js"),
    "verify",
    "--course",
    ROOT,
    ...ids,
  ]);
  return { seconds: (performance.now() - start) / 1000, verified: output.match(/(?<=^✓ )\S+/gm) ?? [] };
}

/** `grade verify` as a whole process: on the course, and on each exercise alone, which pays all the start-up. */
export function verify(): void {
  const { seconds, verified } = timeVerify([]);
  printTable("Seconds for grade verify.", [
    ["", "seconds"],
    [`all ${verified.length} exercises`, rounded(seconds)],
    ["the same, per exercise", rounded(seconds / verified.length)],
    ...verified.map((id) => [`${id} alone`, rounded(timeVerify([id]).seconds)]),
  ]);
}
