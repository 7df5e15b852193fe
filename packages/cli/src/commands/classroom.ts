// `grade batch`, `grade term`, `grade worker` and `grade similarity`. Each loads its own part of the classroom package.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BatchOptions } from "@vecgrade/classroom/batch";
import {
  type Course,
  CourseError,
  messageOf,
  selectAssignment,
  selectExercises,
  soleAssignment,
} from "@vecgrade/harness";
import { oneLine, withoutCommands } from "@vecgrade/reports/inert";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { numberIn, processCount } from "../option-values.ts";
import { withQueuePassword } from "../queue-password.ts";

type BatchCommandOptions = CourseOptions &
  Pick<BatchOptions, "out" | "roster" | "rosterColumn" | "overrides" | "queue" | "only" | "newest" | "pin"> &
  Partial<Record<"latePenalty" | "due" | "jobs", string>> & { wait: string };

async function deadline(text: string, { term }: Course): Promise<string> {
  const { parseTime } = await import("@vecgrade/harness/deadline");
  try {
    return parseTime(text, term.timeZone).toJSDate().toISOString();
  } catch (error) {
    throw new CourseError(
      `--due takes a date, a time and a zone, such as 2027-01-15T23:59-08:00. ${messageOf(error)}.`,
    );
  }
}

export async function batch(
  first: string | undefined,
  rest: string[],
  options: BatchCommandOptions,
): Promise<ExitCode> {
  const { progressOn, summaryText } = await import("@vecgrade/classroom/batch");
  const { runBatchInTerm } = await import("@vecgrade/classroom/term");
  const values = {
    latePenalty:
      options.latePenalty === undefined
        ? undefined
        : numberIn("--late-penalty", options.latePenalty.replace(/%$/, ""), 0, 100),
    jobs: processCount(options.jobs),
    queue: options.queue && withQueuePassword(options.queue),
    wait: numberIn("--wait", options.wait, 2, 86_400),
  };
  const course = await openCourse({ course: options.course });
  // A regrade names its assignment with no source before it.
  const isAssignment = course.assignments.some(({ id }) => id === first && !existsSync(id));
  const [source, names] = first && isAssignment ? [undefined, [first, ...rest]] : [first, rest];
  const named = names.length > 0 ? selectExercises(course, names) : [];
  const declared = soleAssignment(course, names);
  const due = options.due === undefined ? undefined : await deadline(options.due, course);
  const summary = await runBatchInTerm(
    course,
    { ...options, ...values, due, source, named, declared },
    progressOn(process.stderr),
  );
  process.stdout.write(summaryText(summary));
  const hasFault = summary.failures.length > 0 || summary.entries.some(({ status }) => status === "grader-error");
  return hasFault ? EXIT.fault : EXIT.passed;
}

export async function term(folder: string, options: CourseOptions & { jobs?: string }): Promise<ExitCode> {
  const { progressOn } = await import("@vecgrade/classroom/batch");
  const { runTerm, termText } = await import("@vecgrade/classroom/term");
  const jobs = processCount(options.jobs);
  const summary = await runTerm(await openCourse(options), folder, jobs, progressOn(process.stderr));
  process.stdout.write(termText(summary));
  const hasFault = summary.assignments.some(({ rows }) => rows.some(({ status }) => status === "grader-error"));
  return hasFault ? EXIT.fault : EXIT.passed;
}

export async function worker(options: CourseOptions & { queue: string; jobs?: string }): Promise<ExitCode> {
  const { work } = await import("@vecgrade/classroom/worker");
  const processes = processCount(options.jobs);
  const course = await openCourse(options);
  const stop = new AbortController();
  // A second signal finds no listener, and ends the process at once.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  const url = withQueuePassword(options.queue);
  const graded = await work(course, { url, processes, signal: stop.signal, say: console.log });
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
  const download = await openDownload(source, {
    exercises: course.ids,
    assignment: selectAssignment(course, names)?.id,
  });
  for (const doubt of download.ambiguous) console.error(withoutCommands(oneLine(doubt)));
  const comparison = await compareClass(download.handIns, exercises).finally(download.close);

  const file = /\.html?$/i.test(options.out) ? options.out : join(options.out, "similarity.html");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, similarityPage(comparison, course.title));
  process.stdout.write(options.json ? similarityJson(comparison) : similarityText(comparison, file, terminalStyle()));
  return EXIT.passed;
}
