// Late days tie a term's assignments together, so a batch on one brings the others' results into step with it.
import { dirname, resolve } from "node:path";
import { type Course, CourseError } from "@vecgrade/harness";
import { type BatchOptions, regrade, runBatch } from "../batch/run-batch.ts";
import type { BatchSummary, OtherResults, ProgressDisplay } from "../batch/terminal.ts";
import { findResults, inTermOrder, isOutOfDate, loadTotals } from "./results.ts";

/** A batch, after the earlier assignments and before the later ones, as far as those are out of date. */
export async function runBatchInTerm(
  course: Course,
  options: BatchOptions,
  progress: ProgressDisplay,
): Promise<BatchSummary & OtherResults> {
  const { moved, failures }: OtherResults = { moved: [], failures: [] };
  async function update(ids: string[]): Promise<void> {
    for (const id of ids) {
      try {
        const out = findResults(dirname(resolve(options.out)), [id]).get(id);
        if (out === undefined || !(await isOutOfDate(course, out))) continue;
        moved.push({ out, changed: (await regrade(course, { out, jobs: options.jobs }, progress)).changes.length });
      } catch (error) {
        // This run's own work must still be recorded: a pin, for one, cannot wait.
        if (!(error instanceof CourseError)) throw error;
        failures.push(`${id}: ${error.message}`);
      }
    }
  }
  const order = course.term.lateDays ? inTermOrder(course).map(({ id }) => id) : [];
  const own = order.length > 0 ? (options.declared?.id ?? loadTotals(options.out)?.assignment) : undefined;
  const at = order.indexOf(own ?? "");
  if (at >= 0) await update(order.slice(0, at));
  const summary = await runBatch(course, options, progress);
  if (at >= 0) await update(order.slice(at + 1));
  return { ...summary, moved, failures };
}
