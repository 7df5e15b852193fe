import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { saves } from "./saves.ts";
import { Session } from "./session.ts";

/** Regrades on every save until the student quits. Without `start`, it opens on the first exercise still to do. */
export async function watch(course: Course, start: string | undefined): Promise<void> {
  if (course.ids.length === 0) throw new CourseError("This course has no exercises yet.");
  const loaded = await Promise.all(course.ids.map((id) => course.exercise(id)));
  const exercises = loaded.map(({ id, definition }) => ({
    id,
    title: definition.title,
    hasDemo: existsSync(join(course.root, layout.demo(id))),
  }));

  const stopped = new AbortController();
  const view = { course: course.title, exercises, current: start, scroll: 0 };
  const session = new Session(course, view, (error) => stopped.abort({ error }));
  try {
    for await (const [submission, changes] of saves(course.root, stopped.signal)) session.onSave(submission, changes);
    if (stopped.signal.reason.error) throw stopped.signal.reason.error;
  } finally {
    session.close();
  }
}
