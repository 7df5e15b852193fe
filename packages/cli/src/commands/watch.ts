import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, layout, selectExercises } from "@vecgrade/harness";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { saves } from "../watch/saves.ts";
import { WatchScreen } from "../watch/watch-screen.ts";

export async function watch(name: string | undefined, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const start = name === undefined ? undefined : selectExercises(course, [name])[0];
  const { command } = terminalStyle();
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    throw new CourseError(
      `\`${command} watch\` needs a terminal, to draw on and to read keys from. In a script or a pipe, run \`${command}\`, which grades once.`,
    );
  }
  await regradeOnSave(course, start);
  return EXIT.passed;
}

/** Regrades on every save until the student quits. Without `start`, it opens on the first exercise still to do. */
async function regradeOnSave(course: Course, start: string | undefined): Promise<void> {
  if (course.ids.length === 0) throw new CourseError("This course has no exercises yet.");
  const loaded = await Promise.all(course.ids.map((id) => course.exercise(id)));
  const exercises = loaded.map(({ id, definition }) => ({
    id,
    title: definition.title,
    hasDemo: existsSync(join(course.root, layout.demo(id))),
    hasSolution: existsSync(join(course.root, layout.solution(id))),
  }));

  const stopped = new AbortController();
  const view = { course: course.title, exercises, current: start, scroll: 0 };
  const screen = new WatchScreen(course, view, (error) => stopped.abort({ error }));
  try {
    for await (const [submission, changes] of saves(course.root, stopped.signal)) screen.onSave(submission, changes);
    if (stopped.signal.reason.error) throw stopped.signal.reason.error;
  } finally {
    screen.close();
  }
}
