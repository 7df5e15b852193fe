import type { Submission } from "@vecgrade/harness";

export type Platform = "folders" | "canvas" | "moodle" | "gradescope";

export interface Person {
  /** The platform's id, or the folder's name. It is text, and no two people in a download share one. */
  id: string;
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

export interface Download {
  platform: Platform;
  /** In order of id. */
  handIns: HandIn[];
  /** Files that belong to nobody. */
  strays: string[];
  close(): void;
}
