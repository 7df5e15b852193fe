import type { Change } from "../gradebook/changes.ts";
import type { Entry } from "../gradebook/entry.ts";
import type { Rules } from "../gradebook/rules.ts";
import type { Platform } from "../sources/hand-in.ts";
import type { Settings } from "./settings.ts";

/** What a finished batch has to tell. */
export interface Summary {
  platform: Platform;
  entries: Entry[];
  changes: Change[];
  /** Files of the download that belong to nobody. */
  strays: string[];
  /** Exercises in the gradebook from earlier runs, which this one did not regrade. */
  keptIds: string[];
  /** Exercises in the gradebook that no student has started. */
  unstartedIds: string[];
  settings: Settings;
  rules: Rules;
  /** The files that were written, in the order in which to mention them. */
  written: string[];
  /** Where spreadsheets that someone had edited were copied, before they were replaced. */
  copies: string[];
}
