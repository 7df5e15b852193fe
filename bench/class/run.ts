import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../processes.ts";

export const GRADE = join(ROOT, "packages/cli/bin/grade.js");

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakMB: number;
}

/** Runs first in each process. A grading process is killed and has no exit to report at, so it reports as it goes. */
const reportingTo = (folder: string): string => `
import { renameSync, writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
const file = ${JSON.stringify(folder)} + "/" + process.pid;
function report() {
  writeFileSync(file, JSON.stringify(process.resourceUsage()));
  renameSync(file, file + ".json");
}
if (isMainThread && process.send) setInterval(report, 50).unref();
if (isMainThread) process.on("exit", report);`;

/**
 * What one `grade` command and its processes use. Their peaks are added, so pages that they share count for each.
 * Throws if the grader itself is at fault.
 */
export function measureGrade(args: string[], scratch: string): Usage & { output: string } {
  const folder = mkdtempSync(join(scratch, "usage-"));
  const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(reportingTo(folder))}`;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [GRADE, ...args], {
    cwd: ROOT,
    env: { ...process.env, NODE_OPTIONS },
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1) throw new Error(stdout + stderr);
  const usage = { output: stdout, seconds: (performance.now() - start) / 1000, cpuSeconds: 0, peakMB: 0 };
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(
      readFileSync(join(folder, name), "utf8"),
    );
    usage.cpuSeconds += (userCPUTime + systemCPUTime) / 1e6;
    usage.peakMB += (maxRSS * 1024) / 1e6;
  }
  return usage;
}
