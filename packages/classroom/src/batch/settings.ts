import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Course, drawSeed } from "@vecgrade/harness";
import { readSheet, type Sheet } from "../sheet/read.ts";

interface Choices {
  rosterColumn?: string;
  /** The percentage of their score that a late student loses. */
  latePenalty?: number;
  /** The deadline, for a platform that gives times. */
  due?: string;
}

export interface SettingOptions extends Choices {
  seed?: string;
  roster?: string;
  overrides?: string;
}

/** What the teacher has decided. It is stored, so that a regrade which leaves out an option undoes nothing. */
export interface Settings extends Choices {
  /** Absent while the course's own seed serves. */
  seed?: { text: string; isDrawn: boolean };
  roster?: Sheet;
  overrides?: Sheet;
}

/** An earlier run's file is read again, since it may have been edited. If it is gone, its stored copy serves. */
async function sheetFrom(path: string | undefined, earlier: Sheet | undefined): Promise<Sheet | undefined> {
  if (path !== undefined) return readSheet(resolve(path));
  return earlier && existsSync(earlier.path) ? readSheet(earlier.path) : earlier;
}

function seedFrom(given: string | undefined, earlier: Settings["seed"], course: Course): Settings["seed"] {
  if (given !== undefined) return { text: given, isDrawn: false };
  return earlier ?? (course.hasPublishedSeed ? { text: drawSeed(), isDrawn: true } : undefined);
}

export const settingsFrom = async (options: SettingOptions, earlier: Settings, course: Course): Promise<Settings> => ({
  seed: seedFrom(options.seed, earlier.seed, course),
  roster: await sheetFrom(options.roster, earlier.roster),
  overrides: await sheetFrom(options.overrides, earlier.overrides),
  rosterColumn: options.rosterColumn ?? earlier.rosterColumn,
  latePenalty: options.latePenalty ?? earlier.latePenalty,
  due: options.due ?? earlier.due,
});
