// Brings the gradebook and the feedback up to date with staff's comments and marks.
import { availableParallelism } from "node:os";
import type { Course } from "@vecgrade/harness";
import { loadFacts } from "../store/formats.ts";
import { loadOverview } from "../store/overview.ts";
import { reviewRevision } from "../store/review-log.ts";

/** The course under the seed that these results were graded with. */
export function withSeedOf(course: Course, out: string): Course {
  const { seed } = loadFacts(out).assignment;
  return seed ? course.withSeed(seed.text) : course;
}

/**
 * Returns false, having done nothing, if that would grade with other checks than the last run did and `mayRegrade` is
 * not set. A check that someone is in the middle of editing must not change a class's marks unasked.
 */
export async function catchUp(course: Course, out: string, mayRegrade: boolean): Promise<boolean> {
  const overview = loadOverview(out);
  if (overview?.reviewRevision === reviewRevision(out)) return true;
  if (overview && !mayRegrade) {
    const seeded = withSeedOf(course, out);
    for (const [id, fingerprint] of Object.entries(overview.fingerprints)) {
      if (!course.ids.includes(id) || (await seeded.fingerprint(id)) !== fingerprint) return false;
    }
  }
  const { progressOn, regrade } = await import("../batch/run-batch.ts");
  await regrade(course, { out, jobs: availableParallelism() }, progressOn(process.stderr));
  return true;
}
