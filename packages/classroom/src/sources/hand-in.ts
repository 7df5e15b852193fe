import type { Submission } from "@vecgrade/harness";
import type { Roster } from "../roster/roster.ts";

export type Platform = "folders" | "canvas" | "moodle" | "gradescope";

export interface Person {
  /** The platform's id, or the folder's name. It is text, and no two people in a download share one. */
  id: string;
  /** Where several submissions bear one id, that id. Each `id` then has something added. */
  sharedId?: string;
  name: string;
  email?: string;
}

/** One piece of work in a download. Its files are read only when they are asked for. */
export interface HandIn {
  /** More than one for a group, where the platform lists the members. */
  people: Person[];
  /** Absent where the platform does not say. */
  late?: boolean;
  submittedAt?: string;
  read(): Promise<Submission>;
}

/** What is known beside a download, and helps to read it. */
export interface Hints {
  /** The ids of all the course's exercises. */
  exercises: string[];
  roster?: Roster;
}

export interface Download {
  platform: Platform;
  /** In order of id. */
  handIns: HandIn[];
  /** Files that belong to nobody. */
  strays: string[];
  /** A sentence for each file that could belong to either of two people, and so is given to neither. */
  ambiguous: string[];
  close(): void;
}
