// A submission, the entries that it is read from, and the limits on both.
import { readFileSync, statSync } from "node:fs";

/** What a student handed in, as plain data. Paths are relative to the submission, with `/` between folders. */
export interface Submission {
  /** The text of each source file. */
  files: Record<string, string>;
  /** Why each other source file, archive, link or folder could not be read, in words that follow its path. */
  unreadable: Record<string, string>;
  /** Files that were not read, since they are not source or are too many. A long list is cut short. */
  otherFiles?: string[];
  /** The platform has these files, but the student has not submitted them. */
  isDraft?: boolean;
  /** Why nothing at all could be read. */
  refusal?: string;
  /** By exercise, a file that is the answer whatever its name. */
  answers?: Record<string, string>;
}

export const refused = (refusal: string): Submission => ({ files: {}, unreadable: {}, refusal });

/** Something handed in, wherever it is kept. Its bytes are read only if they are needed. */
export interface ListedEntry {
  /** With `/` between folders. */
  path: string;
  /** The default is a file. Reading a link gives the path that it points to. */
  kind?: "file" | "folder" | "link";
  /** In bytes, unpacked. `read` never gives more. */
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
  /** Where the file is on disk, so that a zip of any size can be opened in place. */
  onDisk?: string;
  /** In a copy of the course, it lies where no answer is looked for. It is never read, and only its name counts. */
  isSetAside?: boolean;
  /** Why it could not even be listed or measured. */
  error?: unknown;
}

export interface Archive {
  /** Everything in it, folders and clutter too. Look at an entry's `size` before reading it. */
  entries: ListedEntry[];
  close(): void;
}

/** Bad input. The message follows the name of what could not be read: "is damaged." */
export class Unreadable extends Error {}

/** Whatever an archive library or zlib objects to is damage. A failing disk is not. */
export const asDamage = (error: unknown, message: string): unknown =>
  error instanceof Unreadable || "syscall" in Object(error) ? error : new Unreadable(message);

const STUDENT_CAUSES: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOENT: "it is no longer there",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "its path is too long",
};

/** Words for bad input, with no path in them. Any other error, such as a failing disk, is ours and is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  const cause = STUDENT_CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  if (!cause) throw error;
  return `cannot be read, because ${cause}.`;
}

export const failedEntry = (path: string, error: unknown, kind?: ListedEntry["kind"]): ListedEntry => ({
  path,
  kind,
  size: 0,
  error,
  read: () => Promise.reject(error),
});

/** The file at `onDisk`, under the name `path`. */
export function fileEntry(onDisk: string, path: string): ListedEntry {
  try {
    return { path, size: statSync(onDisk).size, onDisk, read: () => readFileSync(onDisk) };
  } catch (error) {
    return failedEntry(path, error);
  }
}

const MB = 2 ** 20;

/** For one submission. Clutter, and files that are neither source nor archives, are never read and have no size limit. */
export const LIMITS = {
  /** One source file. */
  fileBytes: MB,
  sourceFiles: 2000,
  sourceBytes: 20 * MB,
  /** Names of any kind in archives and folders. A zipped node_modules has tens of thousands. */
  entries: 200_000,
  /** In all, for archives inside other archives and for the source files of tars. */
  memoryBytes: 200 * MB,
  /** In all, unpacked. A tar has no index, so even the files that we skip take time. */
  tarBytes: 1000 * MB,
  /** Names kept of files that were not read, and again of archives, links and folders that could not be. */
  otherFiles: 50,
  pathLength: 1000,
  archives: 100,
  archiveDepth: 4,
};

export const megabytes = (bytes: number): string => `${(bytes / MB).toLocaleString("en")} MB`;

export const tooManyEntries = (limit: number): Unreadable =>
  new Unreadable(`holds more than ${limit.toLocaleString("en")} files and folders, which is the limit.`);

/** What may still be unpacked. The archives of one submission share it, and one that fails has spent its part. */
export type UnpackingAllowance = Pick<typeof LIMITS, "memoryBytes" | "tarBytes">;

export const fullAllowance = (): UnpackingAllowance => ({ memoryBytes: LIMITS.memoryBytes, tarBytes: LIMITS.tarBytes });

export const pastMemoryLimit = (): Unreadable =>
  new Unreadable(`is past the limit of ${megabytes(LIMITS.memoryBytes)} for what is unpacked into memory.`);
