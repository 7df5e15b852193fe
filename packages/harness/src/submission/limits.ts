import { Unreadable } from "./entry.ts";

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
export interface Allowance {
  memoryBytes: number;
  tarBytes: number;
}

export const fullAllowance = (): Allowance => ({ memoryBytes: LIMITS.memoryBytes, tarBytes: LIMITS.tarBytes });

export const pastMemoryLimit = (): Unreadable =>
  new Unreadable(`is past the limit of ${megabytes(LIMITS.memoryBytes)} for what is unpacked into memory.`);
