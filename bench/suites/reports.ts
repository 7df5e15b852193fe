import { readFileSync } from "node:fs";
import { join } from "node:path";
import { htmlReport } from "@vecgrade/reports/html";
import { jsonReport } from "@vecgrade/reports/json";
import { inScratchFolder, outputOf, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";

const CALLS = 5000;

function microseconds(draw: () => string): number {
  const start = process.cpuUsage();
  for (let i = 0; i < CALLS; i++) Buffer.byteLength(draw());
  const { user, system } = process.cpuUsage(start);
  return (user + system) / CALLS;
}

/** What a class pays for each student's page, beside the same report as JSON. */
export function reports(): void {
  const report = inScratchFolder((folder) => {
    const [json, page] = [join(folder, "report.json"), join(folder, "report.html")];
    const args = ["--submission", join(ROOT, "solutions"), "--report", `json=${json}`, "--report", `html=${page}`];
    outputOf(process.execPath, [join(ROOT, "packages/cli/bin/grade.js"), "--course", ROOT, ...args]);
    return JSON.parse(readFileSync(json, "utf8"));
  });
  const rows = Object.entries({ HTML: htmlReport, JSON: jsonReport }).map(([name, draw]) => [
    name,
    rounded(microseconds(() => draw(report))),
    rounded(Buffer.byteLength(draw(report)) / 1000),
  ]);
  printTable(`A passing report of ${report.exercises.length} exercises, with its loss curves.`, [
    ["", "CPU µs", "kB"],
    ...rows,
  ]);
}
