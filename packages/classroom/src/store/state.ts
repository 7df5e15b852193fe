import { existsSync, readFileSync } from "node:fs";
import { CourseError } from "@vecgrade/harness";
import type { Settings } from "../batch/settings.ts";
import type { Platform } from "../sources/hand-in.ts";
import { storeIn } from "./paths.ts";

/** Of everything in the store, the students' results included. */
const FORMAT = 1;

/** What the last finished run leaves for the next. */
export interface State {
  format: typeof FORMAT;
  platform: Platform;
  /** The gradebook's exercises. */
  ids: string[];
  settings: Settings;
  totals: [student: string, total: number][];
  /** A digest of each spreadsheet as it was written, by which an edit shows. */
  written: Record<string, string>;
}

const PLATFORMS: Record<Platform, string> = {
  folders: "a set of folders",
  canvas: "a Canvas download",
  moodle: "a Moodle download",
  gradescope: "a Gradescope export",
};

export const describePlatform = (platform: Platform): string => PLATFORMS[platform];

export const stateFile = (out: string, state: State): [string, string] => [
  storeIn(out, "state.json"),
  JSON.stringify(state),
];

export function loadState(out: string, platform: Platform): State {
  const path = storeIn(out, "state.json");
  if (!existsSync(path)) return { format: FORMAT, platform, ids: [], settings: {}, totals: [], written: {} };
  const refusal = (cause: string): CourseError => new CourseError(`${cause} Name a new folder with --out.`);
  let state: State;
  try {
    state = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw error instanceof SyntaxError ? refusal(`${path} is damaged.`) : error;
  }
  if (state.format !== FORMAT) {
    throw refusal(`${out} is stored in format ${state.format}, and this version of grade reads format ${FORMAT}.`);
  }
  if (state.platform !== platform) {
    throw refusal(
      `${out} holds the results of ${PLATFORMS[state.platform]}, whose ids are not those of ${PLATFORMS[platform]}.`,
    );
  }
  return state;
}
