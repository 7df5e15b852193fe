import { setImmediate } from "node:timers/promises";
import pMap from "p-map";
import { loadResult, type Result } from "../store/result.ts";
import type { Seat, Seating } from "../store/seating.ts";
import { errorReport, gradeAlone } from "./alone.ts";
import { GraderLost, type Graders } from "./graders.ts";
import { planFor, type Scope } from "./plan.ts";
import { finishTask, type Outcome } from "./task.ts";

/** "earlier" is a student of an earlier run who is not in this download. */
export type Provenance = "graded" | "unchanged" | "earlier";

export interface Listener {
  onResult(result: Result, provenance: Provenance): void;
  onRetries(count: number): void;
}

function lostMeansRetry(error: unknown): Outcome {
  if (error instanceof GraderLost) return { stopped: [] };
  throw error;
}

/** Brings every student's stored result up to date. Only the submissions being graded are in memory. */
export async function gradeClass(
  scope: Scope,
  { seats, earlier }: Seating,
  graders: Graders,
  listener: Listener,
): Promise<void> {
  const retries: [Seat, string[]][] = [];

  /** `stopped` is given on the second try, which has the graders to itself. */
  async function attempt(seat: Seat, stopped?: string[]): Promise<void> {
    // Reading is mostly synchronous, and the lock, the progress bar and the graders' replies all need a turn.
    await setImmediate();
    const plan = await planFor(scope, seat);
    if ("result" in plan) return listener.onResult(plan.result, "unchanged");
    const { task, unread } = plan;
    const stale = Object.keys(task.job.fingerprints);

    let outcome: Outcome;
    if (unread) {
      outcome = { result: finishTask(task, await pMap(stale, (id) => errorReport(scope.course, id, unread))) };
    } else if (stopped) {
      outcome = { result: finishTask(task, await gradeAlone(scope.course, graders, task.job), stopped) };
    } else {
      outcome = await graders.run(task).catch(lostMeansRetry);
    }
    if ("result" in outcome) listener.onResult(outcome.result, stale.length > 0 ? "graded" : "unchanged");
    else retries.push([seat, outcome.stopped]);
  }

  await pMap(seats, (seat) => attempt(seat), { concurrency: graders.capacity });
  if (retries.length > 0) listener.onRetries(retries.length);
  for (const [seat, stopped] of retries) await attempt(seat, stopped);

  for (const { file } of earlier) {
    const result = loadResult(scope.out, file);
    if (result) listener.onResult(result, "earlier");
  }
}
