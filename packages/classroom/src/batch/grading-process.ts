// What each of the pool's processes runs. It grades one job at a time, and writes nothing in the results folder.
import { Worker } from "node:worker_threads";
import { Course, CourseError, type ExerciseReport, grade, messageOf } from "@vecgrade/harness";
import { courseFinder, type GradingJob } from "./graders.ts";

export interface GradingRequest {
  course: { root: string; seed: string };
  job: GradingJob;
}

/** `fatal` is an error that every other job would meet too. The first message, "ready", answers no request. */
export type GradingReply = { reports: ExerciseReport[] } | { fatal: string } | "ready";

/** Far more than all the fuel of a submission can use, so only a fault outside the sandbox gets this far. */
const CPU_SECONDS = 120;

/** Counts each start and each end of a job. */
const turns = new Int32Array(new SharedArrayBuffer(4));

// A thread of its own, since the main one hears nothing while it grades. It ends the process if the parent has gone,
// or if a job will not end. It counts processor time, so a pause or a busy machine means nothing to it.
const GUARD = `
const { parent, turns } = require("node:worker_threads").workerData;
let turn, since;
setInterval(() => {
  const seconds = process.cpuUsage().user / 1e6;
  if (turn !== turns[0] || turn % 2 === 0) [turn, since] = [turns[0], seconds];
  const isStuck = seconds - since > ${CPU_SECONDS};
  if (isStuck) require("node:fs").writeSync(2, "\\nError: it was still busy after ${CPU_SECONDS} seconds of processor time\\n");
  if (isStuck || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, 200);`;
new Worker(GUARD, { eval: true, workerData: { parent: Number(process.argv[2]), turns } }).unref();

// A terminal sends Ctrl-C to all of us, and a worker then still finishes the jobs in hand.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

let findCourse: ReturnType<typeof courseFinder> | undefined;

async function replyTo({ course: { root, seed }, job }: GradingRequest): Promise<GradingReply> {
  try {
    findCourse ??= courseFinder(await Course.load(root, seed));
    const course = await findCourse(job);
    if (!course) return { fatal: "The course has changed since this command started. Start it again." };
    return { reports: (await grade(course, Object.keys(job.fingerprints), job.submission)).exercises };
  } catch (error) {
    if (error instanceof CourseError || (error instanceof Error && "syscall" in error)) {
      return { fatal: messageOf(error) };
    }
    throw error;
  }
}

process.on("message", async (request: GradingRequest) => {
  Atomics.add(turns, 0, 1);
  const reply = await replyTo(request);
  Atomics.add(turns, 0, 1);
  process.send?.(reply);
});
process.send?.("ready" satisfies GradingReply);
