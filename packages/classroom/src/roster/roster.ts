import type { Row, Table } from "../sheet/table.ts";

export interface Enrolled {
  row: Row;
  /** The platform's own id. */
  id: string;
  /** Empty in a blind worksheet. */
  name: string;
  /** Other ids that the school knows them by: student number, login, email. */
  aliases: string[];
  group?: string;
  late?: boolean;
  isExcused?: boolean;
  /** They uploaded files to Moodle, but have not submitted them. */
  isDraft?: boolean;
}

/** One column of the sheet that the platform imports. */
export interface ImportColumn {
  heading: string;
  /** The roster's column to copy, or -1 for blank cells, or else what to write. */
  from: number | "id" | "mark" | "time";
}

/** A teacher's Canvas gradebook export or Moodle grading worksheet. */
export interface Roster {
  platform: "canvas" | "moodle";
  table: Table;
  students: Enrolled[];
  /** The column to fill in. */
  column: number;
  /** What the platform marks that column out of. */
  outOf?: number;
  /** Both platforms post every cell that differs from theirs, so other marks and comments are not among these. */
  importColumns: ImportColumn[];
}
