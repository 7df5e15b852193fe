import { setFlagsFromString } from "node:v8";
import {
  type Course,
  findAnswer,
  type GradeOptions,
  grade,
  isUntouched,
  type Report,
  type Submission,
} from "@vecgrade/harness";

/** From launch.ts. */
declare const keepCompiledCode: (isWarm: boolean) => void;

function allowOptimizingCompiler(allowed: boolean): void {
  for (const flag of ["wasm-dynamic-tiering", "wasm-tier-up"]) setFlagsFromString(`--${allowed ? "" : "no-"}${flag}`);
}

/** The ticks past which a run could be long enough to gain from the optimizing compiler. */
const LONG_RUN_FUEL = 5000;

async function mostFuel(course: Course, ids: string[], submission: Submission): Promise<number> {
  let fuel = 0;
  for (const { id, stub, key } of await Promise.all(ids.map((id) => course.exercise(id)))) {
    const found = findAnswer(submission, id, stub);
    if (found.kind === "found" && !isUntouched(submission.files[found.file], stub)) fuel += key.totalFuel;
  }
  return fuel;
}

/**
 * For a process that grades once. WebAssembly's optimizing compiler speeds a long run by a third or more, but Node
 * waits for it at exit, which takes longer than a usual run does in all.
 */
export async function gradeOnce(
  course: Course,
  ids: string[],
  submission: Submission,
  options?: GradeOptions,
): Promise<Report> {
  allowOptimizingCompiler(ids.length > 1 && (await mostFuel(course, ids, submission)) > LONG_RUN_FUEL);
  // V8 refuses compiled code, Node's own included, that was made under other flags.
  const report = await grade(course, ids, submission, options).finally(() => allowOptimizingCompiler(true));
  const isWarm = report.exercises.some(({ checks }) => checks.some(({ status }) => status !== "skipped"));
  process.once("exit", () => keepCompiledCode(isWarm));
  return report;
}
