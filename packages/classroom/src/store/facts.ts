import type { Person, Platform } from "../person.ts";
import type { Sheet } from "../sheet.ts";

/** What staff have decided. It is stored, so that a regrade which leaves out an option undoes nothing. */
export interface Assignment {
  /** If the course declares it. Every run then takes its exercises, rubric and policies from there. */
  id?: string;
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
  /** As in a `Download`, for runs that have none. */
  strays?: string[];
  ambiguous?: string[];
  /** If it held repositories, what their commits were chosen by. `dueAt` is the end of the grace period. */
  commitsFor?: { dueAt?: number; otherExercises?: string[] };
}

/** Where the platform takes feedback on a hand-in. */
export interface ReturnAddress {
  /** How the name of its entry in the zip must start. */
  prefix: string;
  /** On Canvas, the student's file, under whose name the feedback is shown. */
  file?: string;
}

/** A submission that Gradescope's export lists with Gradescope's own score, but does not hold. */
export interface ListedSubmission {
  submittedAt: string;
  score: number;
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
  /** And by how many milliseconds. */
  lateBy?: number;
  /** `seenAt` is when a run last found it. With `missedPin`, `submittedAt` is the pin's time and not the commit's. */
  commit?: { id: string; seenAt: number; missedPin?: boolean };
  /** What staff should know of its repository. Present, even if empty, for all work from one whose commits were read. */
  remarks?: string[];
  returnTo?: ReturnAddress;
  history?: ListedSubmission[];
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

/** What the repositories held at one time, by our own clock. */
export interface Pin {
  at: number;
  /** A student whose repository could not be read is not among them. */
  commits: [student: string, ids: string[]][];
}

export interface Facts {
  /** Absent until the first download. */
  platform?: Platform;
  assignment: Assignment;
  /** The oldest first. */
  downloads: SeenDownload[];
  attempts: Attempt[];
  staffMarks: StaffMark[];
  pins?: Pin[];
}
