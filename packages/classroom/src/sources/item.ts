import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readSubmission, type Submission } from "@vecgrade/harness";
import {
  type Entry,
  failedEntry,
  fileEntry,
  folderEntries,
  isClutter,
  submissionOf,
  Unreadable,
} from "@vecgrade/harness/archive";

/** A file or a folder of a download, whether that is zipped or unpacked. */
export interface Item {
  name: string;
  isFolder: boolean;
  children(): Item[];
  /** The file itself, or all that is in the folder, as if it were named `name`. */
  entries(name: string): Entry[];
  /** The item as one student's submission. */
  read(exercises: string[]): Promise<Submission>;
}

const under = (name: string, entries: Entry[]): Entry[] =>
  entries.map((entry) => ({ ...entry, path: `${name}/${entry.path}` }));

const TYPED = { text: "is text typed into the platform", link: "is a link to a web page" };

/** Stands for work that was handed in as something other than a file. */
export const typedEntry = (kind: keyof typeof TYPED): Entry =>
  failedEntry(`${kind}.html`, new Unreadable(`${TYPED[kind]}, which is not graded.`));

/** A link at this level is the teacher's own, so it is followed. */
export function itemsOnDisk(folder: string): Item[] {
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
        entries: (name) => (isFolder ? under(name, folderEntries(path)) : [fileEntry(path, name)]),
        read: (exercises) => readSubmission(path, exercises),
      };
    });
}

/** `start` is where the items' names begin in each entry's path. */
export function itemsInArchive(entries: Entry[], start = 0): Item[] {
  const named = new Map<string, Entry[]>();
  for (const entry of entries) {
    const [name] = entry.path.slice(start).split("/", 1);
    if (name && !isClutter(name) && !named.get(name)?.push(entry)) named.set(name, [entry]);
  }
  return [...named].map(([name, own]) => {
    const end = start + name.length + 1;
    const isFolder = own.some(({ kind, path }) => kind === "folder" || path.length > end);
    const renamed = (path: string): Entry[] => own.map((entry) => ({ ...entry, path }));
    const inside = (): Entry[] =>
      own
        .filter(({ kind, path }) => kind !== "folder" && path.length > end)
        .map((entry) => ({ ...entry, path: entry.path.slice(end) }));
    return {
      name,
      isFolder,
      children: () => itemsInArchive(own, end),
      entries: (path) => (isFolder ? under(path, inside()) : renamed(path)),
      read: (exercises) =>
        submissionOf(isFolder ? inside().filter(({ path }) => !isClutter(path)) : renamed(name), exercises),
    };
  });
}
