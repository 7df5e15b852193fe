// What a batch and its workers agree on: the queue's name, the roll call, and the shapes of jobs and results.
import { type Course, type ExerciseReport, sumPoints } from "@vecgrade/harness";
import { exerciseReportSchema } from "@vecgrade/harness/schema";
import type { Redis } from "ioredis";
import * as z from "zod";
import { fingerprintsOf, type GradingJob } from "../batch/graders.ts";
import { digest } from "../store/folder.ts";
import { ignoringErrors } from "./redis.ts";

/** Of the jobs and their results. */
const FORMAT = 3;

/** The same on two machines exactly when they would grade every exercise alike. */
export const courseFingerprint = async (course: Course): Promise<string> =>
  digest(JSON.stringify([FORMAT, await fingerprintsOf(course, course.ids)])).slice(0, 16);

/** A queue for each fingerprint: a worker with an old course then cannot hold up those with the right one. */
export const queueName = (fingerprint: string): string => `vecgrade-${fingerprint}`;

/** Batches call, and workers answer, each with its fingerprint. So each can say why the other is no use to it. */
type Side = "batches" | "workers";

/** Channels, unlike keys, are shared by all of a server's databases. */
const channelOf = (redis: Redis, side: Side): string => `vecgrade:${redis.options.db ?? 0}:${side}`;

export function announce(redis: Redis, side: Side, fingerprint: string): void {
  if (redis.status === "ready") redis.publish(channelOf(redis, side), fingerprint).catch(() => {});
}

/** Returns the listening connection, to be disconnected when done. */
export function listenTo(redis: Redis, side: Side, hear: (fingerprint: string) => void): Redis {
  const subscriber = ignoringErrors(redis.duplicate());
  subscriber.on("message", (_, text) => /^[\da-f]{16}$/.test(text) && hear(text));
  subscriber.subscribe(channelOf(redis, side)).catch(() => {});
  return subscriber;
}

/** One job came to nothing. Unlike any other error, this does not end the batch. */
export class JobFailed extends Error {}

const reportsSchema = z.array(exerciseReportSchema);

export const jobSchema: z.ZodType<GradingJob> = z.object({
  submission: z.looseObject({
    files: z.record(z.string(), z.string()),
    unreadable: z.record(z.string(), z.string()),
    refusal: z.string().optional(),
  }),
  fingerprints: z.record(z.string(), z.string()),
  seed: z.string().optional(),
  // Not parsed into new objects, which would reorder their fields.
  reports: z.custom<ExerciseReport[]>((reports) => reportsSchema.safeParse(reports).success).optional(),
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
