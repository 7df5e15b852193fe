// A class's download, and the files and folders that each platform's reader sorts into hand-ins.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readSubmission, type Submission } from "@vecgrade/harness";
import {
  failedEntry,
  fileEntry,
  folderEntries,
  isClutter,
  type ListedEntry,
  submissionOf,
  Unreadable,
} from "@vecgrade/harness/archive";
import { isBareLayout, type RepositoryPlace, repositoryAt } from "../git/repository.ts";
import { groupBy } from "../lists.ts";
import type { Person, Platform } from "../person.ts";
import type { Roster } from "../roster/roster.ts";
import type { ListedSubmission, ReturnAddress } from "../store/facts.ts";

/** One piece of work in a download. Its files are read only when they are asked for. */
export interface HandIn {
  /** More than one for a group, where the platform lists the members. */
  people: Person[];
  /** Absent where the platform does not say. */
  late?: boolean;
  submittedAt?: string;
  history?: ListedSubmission[];
  returnTo?: ReturnAddress;
  read(): Promise<Submission>;
  /** For work in git. It fetches the repository, if that is elsewhere. */
  repository?(): Promise<RepositoryPlace>;
}

/** What is known beside a download, and helps to read it. */
export interface DownloadClues {
  /** The ids of all the course's exercises. */
  exercises: string[];
  roster?: Roster;
  /** The id of the declared assignment. */
  assignment?: string;
  hasDeadline?: boolean;
  /** Where to keep what is cloned, for the next run to update. */
  clones?: string;
}

export interface Download {
  platform: Platform;
  /** In order of id. */
  handIns: HandIn[];
  /** Files that belong to nobody. */
  strays: string[];
  /** A sentence for each file that could belong to either of two people, and so is given to neither. */
  ambiguous: string[];
  close(): void | Promise<void>;
}

/** A file or a folder of a download, whether that is zipped or unpacked. */
export interface DownloadItem {
  name: string;
  isFolder: boolean;
  children(): DownloadItem[];
  /** If it is a repository. One in an archive has no place that git can read. */
  repository(): RepositoryPlace | "packed clone" | "packed bare" | undefined;
  /** The file itself, or all that is in the folder, as if it were named `name`. */
  entries(name: string): ListedEntry[];
  /** The item as one student's submission. */
  read(exercises: string[]): Promise<Submission>;
}

const under = (name: string, entries: ListedEntry[]): ListedEntry[] =>
  entries.map((entry) => ({ ...entry, path: `${name}/${entry.path}` }));

const TYPED = { text: "is text typed into the platform", link: "is a link to a web page" };

/** Stands for work that was handed in as something other than a file. */
export const typedEntry = (kind: keyof typeof TYPED): ListedEntry =>
  failedEntry(`${kind}.html`, new Unreadable(`${TYPED[kind]}, which is not graded.`));

/** A link at this level is the teacher's own, so it is followed. */
export function itemsOnDisk(folder: string): DownloadItem[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isClutter(name))
    .map((child) => {
      const path = join(folder, child.name);
      const target = child.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : child;
      const isFolder = target?.isDirectory() ?? false;
      return {
        name: child.name.normalize(),
        isFolder,
        children: () => itemsOnDisk(path),
        repository: () => (isFolder ? repositoryAt(path) : undefined),
        entries: (name) => (isFolder ? under(name, folderEntries(path)) : [fileEntry(path, name)]),
        read: (exercises) => readSubmission(path, exercises),
      };
    });
}

/** `start` is where the items' names begin in each entry's path. */
export function itemsInArchive(entries: ListedEntry[], start = 0): DownloadItem[] {
  const named = groupBy(entries, ({ path }) => path.slice(start).split("/", 1));
  const wanted = [...named].filter(([name]) => name && !isClutter(name));
  return wanted.map(([name, own]) => {
    const end = start + name.length + 1;
    const isFolder = own.some(({ kind, path }) => kind === "folder" || path.length > end);
    const renamed = (path: string): ListedEntry[] => own.map((entry) => ({ ...entry, path }));
    const inside = (): ListedEntry[] =>
      own
        .filter(({ kind, path }) => kind !== "folder" && path.length > end)
        .map((entry) => ({ ...entry, path: entry.path.slice(end) }));
    return {
      name,
      isFolder,
      children: () => itemsInArchive(own, end),
      repository() {
        const names = own.map(({ path }) => path.slice(end).split("/", 1)[0]);
        return isBareLayout(names) ? "packed bare" : names.includes(".git") ? "packed clone" : undefined;
      },
      entries: (path) => (isFolder ? under(path, inside()) : renamed(path)),
      read: (exercises) =>
        submissionOf(isFolder ? inside().filter(({ path }) => !isClutter(path)) : renamed(name), exercises),
    };
  });
}

/** What one platform's reader makes of a download's items. */
export interface PlatformReading {
  /** Each with the name of the item that it came from, which tells apart two that claim the same id. */
  handIns: (HandIn & { origin: string })[];
  /** The items that are not in this platform's form. */
  rest: DownloadItem[];
  ambiguous?: string[];
}

/** Classroom tools name a repository `[<class>-]<assignment>-<student>`. Only its end is the same all term. */
export const studentInName = (name: string, assignment: string | undefined): string =>
  (assignment && new RegExp(`(?:^|-)${assignment}-(.+)$`, "i").exec(name)?.[1]) || name;

/** It takes the name too, since a group may bear a student's number. */
export const ownerOf = ({ id, name }: Person): string => `${id}/${name}`;

/** Sorts items by whose they are. `parse` gives nothing for an item that is not in the platform's form. */
export function sortByOwner<T extends Person>(
  items: DownloadItem[],
  parse: (item: DownloadItem) => T | undefined,
): { owned: (T & { item: DownloadItem })[][]; rest: DownloadItem[] } {
  const owners = new Map(items.map((item) => [item, parse(item)]));
  const uploads = [...owners].flatMap(([item, owner]) => (owner ? { ...owner, item } : []));
  const rest = items.filter((item) => !owners.get(item));
  return { owned: [...groupBy(uploads, (upload) => [ownerOf(upload)]).values()], rest };
}
