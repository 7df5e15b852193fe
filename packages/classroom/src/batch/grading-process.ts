// What each of the pool's processes runs. It grades one job at a time, and writes nothing in the results folder.
import { Course, CourseError, grade, investigate, KnownPasses } from "@vecgrade/harness";
import { serve } from "@vecgrade/harness/background";
import pMap from "p-map";
import { courseFinder, type GradingJob } from "./graders.ts";

/** Far more than all the fuel of a submission can use, so only a fault outside the sandbox gets this far. */
const CPU_SECONDS = 120;

/** A few megabytes of reports. */
const PASSES_KEPT = 2000;

serve(async ({ root, seed }: { root: string; seed: string }) => {
  const findCourse = courseFinder(await Course.load(root, seed));
  const passes = new KnownPasses(PASSES_KEPT);
  return async (job: GradingJob) => {
    const course = await findCourse(job);
    if (!course) throw new CourseError("The course has changed since this command started. Start it again.");
    const { submission, reports } = job;
    const ids = Object.keys(job.fingerprints);
    if (!reports) return (await grade(course, ids, submission, { passes })).exercises;
    const wanted = reports.filter(({ id }) => ids.includes(id));
    return pMap(wanted, (report) => investigate(course, report, submission), { concurrency: 1 });
  };
}, CPU_SECONDS);
