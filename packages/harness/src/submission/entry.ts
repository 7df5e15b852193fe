import { readFileSync, statSync } from "node:fs";

/** Something handed in, wherever it is kept. Its bytes are read only if they are needed. */
export interface Entry {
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
  entries: Entry[];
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

export const failedEntry = (path: string, error: unknown, kind?: Entry["kind"]): Entry => ({
  path,
  kind,
  size: 0,
  error,
  read: () => Promise.reject(error),
});

/** The file at `onDisk`, under the name `path`. */
export function fileEntry(onDisk: string, path: string): Entry {
  try {
    return { path, size: statSync(onDisk).size, onDisk, read: () => readFileSync(onDisk) };
  } catch (error) {
    return failedEntry(path, error);
  }
}
