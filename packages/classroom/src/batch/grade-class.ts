import { setImmediate } from "node:timers/promises";
import pMap from "p-map";
import { loadResult, type Result } from "../store/result.ts";
import type { Seat, Seating } from "../store/seating.ts";
import { errorReport, type Graders } from "./graders.ts";
import { planFor, type Scope } from "./plan.ts";
import { finishTask } from "./task.ts";

/** "earlier" is a student of an earlier run who is not in this download. */
export type Provenance = "graded" | "unchanged" | "earlier";

export interface Listener {
  onResult(result: Result, provenance: Provenance): void;
}

/** Brings every student's stored result up to date. Only the submissions being graded are in memory. */
export async function gradeClass(
  scope: Scope,
  { seats, earlier }: Seating,
  graders: Graders,
  listener: Listener,
): Promise<void> {
  async function update(seat: Seat): Promise<void> {
    // Reading is mostly synchronous, and the lock, the progress bar and the graders' replies all need a turn.
    await setImmediate();
    const plan = await planFor(scope, seat);
    if ("result" in plan) return listener.onResult(plan.result, "unchanged");
    const { task, unread } = plan;
    const stale = Object.keys(task.job.fingerprints);
    if (stale.length === 0) return listener.onResult(finishTask(task, []), "unchanged");
    const reports = unread ? pMap(stale, (id) => errorReport(scope.course, id, unread)) : graders.grade(task.job);
    listener.onResult(finishTask(task, await reports), "graded");
  }

  await pMap(seats, update, { concurrency: graders.capacity });

  for (const { file } of earlier) {
    const result = loadResult(scope.out, file);
    if (result) listener.onResult(result, "earlier");
  }
}
