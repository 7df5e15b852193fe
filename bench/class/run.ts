import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../processes.ts";

export const GRADE = join(ROOT, "packages/cli/bin/grade.js");

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakMB: number;
}

/** What one `grade` command uses, threads included. Throws if the grader itself is at fault. */
export function measureGrade(args: string[], scratch: string): Usage & { output: string } {
  const file = join(scratch, "usage.json");
  const hook = `import { writeFileSync } from "node:fs"; import { isMainThread } from "node:worker_threads";
    if (isMainThread) process.on("exit", () => writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.resourceUsage())));`;
  const start = performance.now();
  const preload = ["--import", `data:text/javascript,${encodeURIComponent(hook)}`];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...preload, GRADE, ...args], {
    cwd: ROOT,
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1) throw new Error(stdout + stderr);
  const seconds = (performance.now() - start) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(readFileSync(file, "utf8"));
  return { output: stdout, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMB: (maxRSS * 1024) / 1e6 };
}
