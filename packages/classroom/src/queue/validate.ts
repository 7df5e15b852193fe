import { type Course, type ExerciseReport, sumPoints } from "@vecgrade/harness";
import { exerciseReportSchema } from "@vecgrade/harness/schema";
import * as z from "zod";
import type { GradingJob } from "../batch/graders.ts";
import { JobFailed } from "./dispatcher.ts";

const reportsSchema = z.array(exerciseReportSchema);

export const jobSchema: z.ZodType<GradingJob> = z.object({
  submission: z.looseObject({
    files: z.record(z.string(), z.string()),
    unreadable: z.record(z.string(), z.string()),
    refusal: z.string().optional(),
  }),
  fingerprints: z.record(z.string(), z.string()),
  seed: z.string().optional(),
});

async function addsUp(course: Course, id: string, report: ExerciseReport): Promise<boolean> {
  const points = Object.values((await course.exercise(id)).definition.checks).map((check) => check.points);
  return (
    report.id === id &&
    report.checks.length === points.length &&
    report.checks.every(({ score, maxScore }, i) => score <= maxScore && maxScore === points[i]) &&
    report.score === sumPoints(report.checks.map(({ score }) => score)) &&
    report.maxScore === sumPoints(points)
  );
}

/** What a worker sent back, if it is a sound report on each of the job's exercises. */
export async function validReports(course: Course, job: GradingJob, received: unknown): Promise<ExerciseReport[]> {
  const ids = Object.keys(job.fingerprints);
  const { data } = reportsSchema.safeParse(received);
  const isSound =
    data?.length === ids.length && (await Promise.all(ids.map((id, i) => addsUp(course, id, data[i])))).every(Boolean);
  if (!isSound) throw new JobFailed("A worker sent back a result that is not valid.");
  // Parsing reorders the fields, and the feedback must be the same, byte for byte, as a local batch's.
  return received as ExerciseReport[];
}
