import { work } from "@vecgrade/classroom/worker";
import { type CourseOptions, openCourse } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { processCount } from "../option-values.ts";

export async function run(options: CourseOptions & { queue: string; jobs?: string }): Promise<ExitCode> {
  const processes = processCount(options.jobs);
  const course = await openCourse(options);
  const stop = new AbortController();
  // A second signal finds no listener, and ends the process at once.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  const graded = await work(course, { url: options.queue, processes, signal: stop.signal, say: console.log });
  console.log(`Stopped. Jobs graded: ${graded}.`);
  return EXIT.passed;
}
