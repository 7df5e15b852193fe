import { Unreadable } from "./entry.ts";

const MB = 2 ** 20;

/** For one submission. Clutter, and files that are neither source nor zips, are never read and have no size limit. */
export const LIMITS = {
  /** One source file. */
  fileBytes: MB,
  sourceFiles: 2000,
  sourceBytes: 20 * MB,
  /** Names of any kind in zips and folders. A zipped node_modules has tens of thousands. */
  entries: 200_000,
  /** Zips inside other zips, in all, since they are unpacked into memory. */
  innerZipBytes: 200 * MB,
  otherFiles: 50,
  pathLength: 1000,
  zips: 100,
  zipDepth: 4,
};

export const megabytes = (bytes: number): string => `${bytes / MB} MB`;

export const tooManyEntries = (limit: number): Unreadable =>
  new Unreadable(`holds more than ${limit.toLocaleString("en")} files and folders, which is the limit.`);
