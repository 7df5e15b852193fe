import { readFileSync } from "node:fs";
import { type Contender, inputsOf, type Job, type Timing } from "./job.ts";

const CONTENDERS: Record<string, () => Promise<Contender>> = {
  tuned: async () => (await import("./vecgrade.ts")).tuned,
  nested: async () => (await import("./vecgrade.ts")).nested,
  "nested, Xᵀe": async () => (await import("./vecgrade.ts")).transposing,
  "ml-matrix": async () => (await import("./ml-matrix.ts")).mlMatrix,
  "numpy-ts": async () => (await import("./numpy-ts.ts")).numpyTs,
};

/** Runs repeat until this much time has passed, so the best of them is a warm one. */
const BUDGET_MS = 1500;

const [description, file, name] = process.argv.slice(2);
const job: Job = JSON.parse(description);
const prepare = (await CONTENDERS[name]())[job.task];
if (!prepare) throw new Error(`${name} has no ${job.task}`);
const work = prepare(inputsOf(job, new Float64Array(new Uint8Array(readFileSync(file)).buffer)));

const timing: Timing = { ms: Number.POSITIVE_INFINITY, answer: [] };
for (const end = performance.now() + BUDGET_MS; performance.now() < end; ) {
  const start = performance.now();
  const read = work();
  timing.ms = Math.min(timing.ms, performance.now() - start);
  timing.answer = read();
}
console.log(JSON.stringify(timing));
