import { Engine, type FolderChanges } from "@vecgrade/authoring/engine";
import type { Course } from "@vecgrade/harness";
import { counted } from "@vecgrade/reports/wording";

/** Every chunk of the bundle lies in the one folder. */
export const engine: Engine = new Engine(import.meta.dirname);

/** What an update with no names chose. `advice` says how to get the course's other exercises. */
export function printKeptExercises(course: Course, ids: string[], advice: string): void {
  const others = course.ids.length - ids.length;
  const kept = others === 0 ? "all of the course's." : `${ids.join(", ")}. The course has ${others} more. ${advice}`;
  console.log(`It keeps the exercises that it had: ${kept}`);
}

/** What writing a folder again did to it. */
export function printUpdate({ isNew, written, removed, kept }: FolderChanges): void {
  if (isNew) return;
  console.log(`${counted(written.length, "file")} written, ${removed.length} removed.`);
  if (kept.length === 0) return;
  console.log(
    "These have been edited, so they are kept. To get the course's version of one, move it and run this again:",
  );
  for (const file of kept) console.log(`  ${file}`);
}
