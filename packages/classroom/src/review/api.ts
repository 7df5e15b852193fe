// The requests that the review page makes.
import { randomUUID } from "node:crypto";
import { CourseError, withoutCredit } from "@vecgrade/harness";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { digest } from "../store/folder.ts";
import { appendToReview, reviewRevision } from "../store/review-log.ts";
import type { GradebookUpdater, TaskRunner } from "./background.ts";
import { editSchema, type PlannedChange, planChange } from "./edits.ts";
import { classView, commentsView, markingView, type ReviewedResults } from "./results.ts";
import type { Pulse, ReportView } from "./views.ts";
import { findWork, reportView, workView } from "./work.ts";

const optional = z.string().optional();
export const workQuery = z.object({ student: z.string(), exercise: optional, attempt: optional, file: optional });
const sidesQuery = z.object({ exercise: z.string(), student: z.string(), beside: z.string() });

const MOST_BYTES = 10 * 2 ** 20;

export interface ReviewServices {
  results: ReviewedResults;
  updater: GradebookUpdater;
  inspector: TaskRunner;
  comparer: TaskRunner;
}

export function api({ results, updater, inspector, comparer }: ReviewServices): Hono {
  const undos = new Map<string, PlannedChange["undo"]>();
  const pulse = (): Pulse => ({
    edition: results.edition.stamp,
    revision: reviewRevision(results.out),
    gradebook: updater.state,
  });
  const countedWork = (): string =>
    digest(
      JSON.stringify(
        results.edition.overview.students.map(({ key, attempts, counted }) => [
          key,
          attempts.map(({ id }) => id),
          counted,
        ]),
      ),
    );

  async function inspect(query: z.infer<typeof workQuery>, signal: AbortSignal): Promise<ReportView> {
    const { exercise, submission, report, attempt, counting, reports } = findWork(
      results,
      query,
      results.student(query.student),
    );
    if (!submission) return reportView(report);
    const checks = JSON.stringify(results.edition.overview.fingerprints);
    const graded = await inspector.run(["inspect", exercise, submission], checks, signal);
    const full = withoutCredit(
      graded,
      reports.flatMap(({ id, maxScore }) => (maxScore === 0 ? id : [])),
    );
    const isChanged = attempt === counting && report?.score !== full.score;
    const caveat = isChanged
      ? `These are today's checks. The gradebook has ${report?.score}, from earlier ones.`
      : undefined;
    return { ...reportView(full), caveat };
  }

  return new Hono()
    .use(
      bodyLimit({ maxSize: MOST_BYTES, onError: (c) => c.json({ error: "The request is larger than 10 MB." }, 413) }),
    )
    .get("/pulse", (c) => c.json(pulse()))
    .get("/class", (c) => c.json(classView(results)))
    .get("/marking", (c) => c.json(markingView(results)))
    .get("/work", (c) => c.json(workView(results, workQuery.parse(c.req.query()))))
    .get("/comments", (c) => c.json(commentsView(results, workQuery.parse(c.req.query()).student)))
    .get("/inspect", async (c) => c.json(await inspect(workQuery.parse(c.req.query()), c.req.raw.signal)))
    .get("/similar", async (c) => c.json(await comparer.run(["findSimilar"], countedWork())))
    .get("/sides", async (c) => {
      const { exercise, student, beside } = sidesQuery.parse(c.req.query());
      return c.json(await comparer.run(["sideBySide", exercise, [student, beside]], countedWork()));
    })
    .post("/edit", async (c) => {
      // Nothing is awaited between the look at the log and the write, so no other request can come between them.
      const { change, undo } = planChange(results, editSchema.parse(await c.req.json()));
      appendToReview(results.out, change);
      const id = randomUUID();
      undos.set(id, undo);
      return c.json({ undo: id });
    })
    .post("/undo/:id", (c) => {
      const undo = undos.get(c.req.param("id"));
      if (!undo) throw new CourseError("There is nothing to undo.");
      appendToReview(results.out, undo());
      undos.delete(c.req.param("id"));
      return c.json({});
    })
    .post("/regrade", async (c) => c.json(await updater.update(true).then(pulse)));
}
