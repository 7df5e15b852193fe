import type { ExerciseReport } from "@vecgrade/harness";
import type { Advice } from "./advice.ts";
import type { Hints } from "./hints.ts";

export interface WatchEntry {
  id: string;
  title: string;
  hasDemo?: boolean;
  /** Absent until the exercise has first been graded. */
  report?: ExerciseReport;
  checkedAt?: Date;
}

/** All that the watch screen is drawn from. */
export interface WatchView {
  course: string;
  exercises: WatchEntry[];
  /** The exercise on show. Absent until it is known which comes first. */
  current?: string;
  /** Whether its verdict is out of date, and the next is taking a while. */
  checking?: boolean;
  hints?: Hints;
  advice?: Advice[];
  /** The chosen row, while the list is open. */
  cursor?: number;
  /** How many lines have gone off the top. */
  scroll: number;
}

export const passedCount = ({ exercises }: WatchView): number =>
  exercises.filter(({ report }) => report?.status === "passed").length;
