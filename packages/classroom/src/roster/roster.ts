import type { Row, Table } from "../sheet/table.ts";

export interface Enrolled {
  row: Row;
  /** The platform's own id. */
  id: string;
  name: string;
  /** Other ids that the school knows them by: student number, login, email. */
  aliases: string[];
  group?: string;
  late?: boolean;
  isExcused?: boolean;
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
}
