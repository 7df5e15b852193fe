import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Job, Timing } from "./contenders/job.ts";
import { randomRows, requireAgreement } from "./problem.ts";
import { findNumpy, inScratchFolder, outputOf, PYTHON, ROOT } from "./processes.ts";
import { printTable, rounded } from "./table.ts";

/** Times each contender, and numpy, on each job, and prints how many times longer than the first they take. */
export function race(title: string, contenders: string[], jobs: Record<string, Job>): number[] {
  const numpy = findNumpy();
  const names = numpy ? [...contenders, numpy] : contenders;
  const times = Object.values(jobs).map((job) =>
    inScratchFolder((folder) => {
      const file = join(folder, "rows");
      writeFileSync(file, randomRows(job.n, job.d));
      // A process each: arrays that another library has touched can make the plain code three times slower.
      const timings = names.map((name): Timing => {
        const args = [JSON.stringify(job), file];
        return JSON.parse(
          name === numpy
            ? outputOf(PYTHON, [join(ROOT, "bench/contenders/with_numpy.py"), ...args])
            : outputOf(process.execPath, [join(ROOT, "bench/dist/contender.js"), ...args, name]),
        );
      });
      for (const [k, { answer }] of timings.entries()) requireAgreement(names[k], answer, timings[0].answer);
      return timings.map(({ ms }) => ms);
    }),
  );
  const cell = (ms: number[], k: number): string => `${rounded(ms[k])}${k ? ` (${rounded(ms[k] / ms[0])}×)` : ""}`;
  printTable(`${title}. Best time in ms, and its ratio to the first row. The answers agree.`, [
    ["", ...Object.keys(jobs)],
    ...names.map((name, k) => [name, ...times.map((ms) => cell(ms, k))]),
  ]);
  return times.map(([ms]) => ms);
}
