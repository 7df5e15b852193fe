import type { Course } from "@vecgrade/harness";
import { fingerprintsOf } from "../batch/graders.ts";
import { digest } from "../digest.ts";

/** Of the jobs and their results. */
const FORMAT = 2;

/** The same on two machines exactly when they would grade every exercise alike. */
export const courseFingerprint = async (course: Course): Promise<string> =>
  digest(JSON.stringify([FORMAT, await fingerprintsOf(course, course.ids)])).slice(0, 16);

/** A queue for each fingerprint: a worker with an old course then cannot hold up those with the right one. */
export const queueName = (fingerprint: string): string => `vecgrade-${fingerprint}`;
