// What a results folder knows. Everything else in it is derived from these facts and the course, on every run.
import { existsSync, readFileSync } from "node:fs";
import { CourseError } from "@vecgrade/harness";
import type { Sheet } from "../sheet/read.ts";
import type { Person, Platform } from "../sources/hand-in.ts";
import { factsPath, writeWhole } from "./paths.ts";
import { type FactsOfVersion1, migrateVersion1 } from "./version-1.ts";

/** Of everything in the store. */
const FORMAT = 2;

/** What staff have decided. It is stored, so that a regrade which leaves out an option undoes nothing. */
export interface Assignment {
  exercises: string[];
  /** False until a run names exercises. The assignment is the whole course till then. */
  isNamed: boolean;
  /** What `exercises` has been before. Naming one of these lists again brings it back. */
  formerExercises: string[][];
  /** Absent while the course's own seed serves. */
  seed?: { text: string; isDrawn: boolean };
  /** The deadline, for a platform that gives times. */
  due?: string;
  /** The percentage of its score that a late answer loses. */
  latePenalty?: number;
  roster?: Sheet;
  rosterColumn?: string;
  overrides?: Sheet;
}

/** A download as one run found it. */
export interface SeenDownload {
  path: string;
  seenAt: string;
  /** Of all the attempts in it. */
  digest: string;
  /** The earlier download of which this is a later state or a copy. What both hold is not handed in anew. */
  follows?: number;
}

/** What one person handed in at one time. */
export interface Attempt {
  id: string;
  person: Person;
  /** The ids of everyone who shares the work, when there are several. */
  group?: string[];
  /** These two are the download's word, where it has one. */
  late?: boolean;
  submittedAt?: string;
  /** What Moodle's worksheet said when a download last held this. */
  isDraft?: boolean;
  /** What Moodle's worksheet said while this was the student's latest attempt. */
  lateOnRoster?: boolean;
  /** The places in `downloads` of those that held it. */
  seenIn: number[];
  /** The hash of the stored files. Without it, one of the next two says why there are none. */
  source?: string;
  readError?: string;
  /** The name of the file in which version 1 kept the scores. */
  scoresIn?: string;
}

/** A score that staff gave by hand. */
export interface StaffMark {
  student: string;
  /** An exercise, "penalty" or "total". */
  column: string;
  score: number;
  reason: string;
  /** The column's maximum when the mark was made. */
  outOf: number;
  /** The ids of the attempts that the student had made by then, the latest last. */
  madeOn: string[];
}

export interface Facts {
  /** Absent until the first download. */
  platform?: Platform;
  assignment: Assignment;
  /** The oldest first. */
  downloads: SeenDownload[];
  attempts: Attempt[];
  staffMarks: StaffMark[];
}

/** One of the store's two records, which cannot be made again if they are damaged. */
export function readRecord<T>(path: string): T | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new CourseError(`${path} is damaged. Restore it from a backup, or name a new folder with --out.`);
  }
}

export function loadFacts(out: string): Facts {
  const stored = readRecord<({ format: typeof FORMAT } & Facts) | FactsOfVersion1>(factsPath(out));
  if (stored === undefined) {
    const assignment = { exercises: [], isNamed: false, formerExercises: [] };
    return { assignment, downloads: [], attempts: [], staffMarks: [] };
  }
  if (stored?.format === FORMAT) return stored;
  if (stored?.format === 1) return migrateVersion1(out, stored);
  throw new CourseError(
    `${out} is stored in format ${(stored as { format?: unknown })?.format}, and this version of grade reads ` +
      `formats up to ${FORMAT}. Name a new folder with --out.`,
  );
}

export const saveFacts = (out: string, facts: Facts): void =>
  writeWhole(out, factsPath(out), JSON.stringify({ format: FORMAT, ...facts }), true);
