// `grade batch`, `grade worker` and `grade similarity`. Each loads its own part of the classroom package.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BatchOptions } from "@vecgrade/classroom/batch";
import { selectExercises } from "@vecgrade/harness";
import { oneLine, withoutCommands } from "@vecgrade/reports/inert";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { deadline, numberIn, processCount } from "../option-values.ts";

type BatchCommandOptions = CourseOptions &
  Pick<BatchOptions, "out" | "roster" | "rosterColumn" | "overrides" | "queue" | "only" | "newest"> &
  Partial<Record<"latePenalty" | "due" | "jobs", string>> & { wait: string };

export async function batch(source: string, names: string[], options: BatchCommandOptions): Promise<ExitCode> {
  const { progressOn, runBatch, summaryText } = await import("@vecgrade/classroom/batch");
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

export async function worker(options: CourseOptions & { queue: string; jobs?: string }): Promise<ExitCode> {
  const { work } = await import("@vecgrade/classroom/worker");
  const processes = processCount(options.jobs);
  const course = await openCourse(options);
  const stop = new AbortController();
  // A second signal finds no listener, and ends the process at once.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  const graded = await work(course, { url: options.queue, processes, signal: stop.signal, say: console.log });
  console.log(`Stopped. Jobs graded: ${graded}.`);
  return EXIT.passed;
}

interface SimilarityOptions extends CourseOptions {
  out: string;
  json?: boolean;
}

export async function similarity(source: string, names: string[], options: SimilarityOptions): Promise<ExitCode> {
  const { compareClass, similarityJson, similarityPage, similarityText } = await import(
    "@vecgrade/classroom/similarity"
  );
  const { openDownload } = await import("@vecgrade/classroom/download");
  const course = await openCourse(options);
  const exercises = await Promise.all(selectExercises(course, names).map((id) => course.exercise(id)));
  const download = await openDownload(source, { exercises: course.ids });
  for (const doubt of download.ambiguous) console.error(withoutCommands(oneLine(doubt)));
  const comparison = await compareClass(download.handIns, exercises).finally(download.close);

  const file = /\.html?$/i.test(options.out) ? options.out : join(options.out, "similarity.html");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, similarityPage(comparison, course.title));
  process.stdout.write(options.json ? similarityJson(comparison) : similarityText(comparison, file, terminalStyle()));
  return EXIT.passed;
}
