import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "@vecgrade/harness";
import type { Hints } from "@vecgrade/reports/student";
import { prepareState, STATE } from "./state.ts";

const FILE = `${STATE}/hints.json`;
const VERSION = 1;

function readCounts(root: string): Map<string, number> {
  try {
    const { version, seen } = JSON.parse(readFileSync(join(root, FILE), "utf8"));
    const counts = Object.entries<number>(version === VERSION ? seen : {});
    return new Map(counts.filter(([, count]) => Number.isInteger(count) && count > 0));
  } catch {
    // Without a readable record the hints start again from the first.
    return new Map();
  }
}

/** Every hint that the student has seen for this exercise, and one more if there is one. */
export async function revealHint(course: Course, id: string): Promise<Hints> {
  const { hints } = (await course.exercise(id)).definition;
  const counts = readCounts(course.root);
  const count = Math.min((counts.get(id) ?? 0) + 1, hints.length);
  const record = { version: VERSION, seen: Object.fromEntries(counts.set(id, count)) };
  writeFileSync(prepareState(course.root, FILE), `${JSON.stringify(record, null, 2)}\n`);
  return { seen: hints.slice(0, count), total: hints.length };
}
