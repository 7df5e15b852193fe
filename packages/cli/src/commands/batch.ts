import { type BatchOptions, progressOn, runBatch, summaryText } from "@vecgrade/classroom/batch";
import { selectExercises } from "@vecgrade/harness";
import { type CourseOptions, openCourse } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { deadline, numberIn, processCount } from "../option-values.ts";

type Options = CourseOptions &
  Pick<BatchOptions, "out" | "roster" | "rosterColumn" | "overrides" | "queue" | "only" | "newest"> &
  Partial<Record<"latePenalty" | "due" | "jobs", string>> & { wait: string };

export async function run(source: string, names: string[], options: Options): Promise<ExitCode> {
  const values = {
    latePenalty:
      options.latePenalty === undefined
        ? undefined
        : numberIn("--late-penalty", options.latePenalty.replace(/%$/, ""), 0, 100),
    due: options.due === undefined ? undefined : deadline(options.due),
    jobs: processCount(options.jobs),
    wait: numberIn("--wait", options.wait, 2, 86_400),
  };
  const course = await openCourse({ course: options.course });
  const named = names.length > 0 ? selectExercises(course, names) : [];
  const summary = await runBatch(course, { ...options, ...values, source, named }, progressOn(process.stderr));
  process.stdout.write(summaryText(summary));
  return summary.entries.some(({ status }) => status === "grader-error") ? EXIT.fault : EXIT.passed;
}
