import type { Submission } from "@vecgrade/harness";
import { submissionOf } from "@vecgrade/harness/archive";
import type { Item } from "./item.ts";
import { type Reading, sortByOwner } from "./reading.ts";

const NAME = /^(.+?)_(?:(\d*)_)?assignsubmission_([a-z]+)(?:_(.*))?$/s;

interface Upload {
  id: string;
  name: string;
  /** "file" for uploads. The others, such as "onlinetext", hold no code. */
  plugin: string;
  /** Empty for the folder that holds all of a student's files. */
  file: string;
}

function parse(item: Item): Upload | undefined {
  const [, name, id, plugin, file = ""] = NAME.exec(item.name) ?? [];
  // The default group has no id.
  return name ? { id: id || name, name, plugin, file } : undefined;
}

async function read(uploads: (Upload & { item: Item })[]): Promise<Submission> {
  const files = uploads.filter(({ plugin }) => plugin === "file");
  if (files.length === 1 && !files[0].file) return files[0].item.read();
  return submissionOf(files.flatMap(({ item, file }) => item.entries(file || item.name)));
}

/** Moodle names a folder, or else each file, `Full Name_participantId_assignsubmission_file`. */
export function readMoodle(items: Item[]): Reading {
  const { owned, rest } = sortByOwner(items, parse);
  const handIns = owned.map((uploads) => {
    const [{ id, name, item }] = uploads;
    return { people: [{ id, name }], origin: item.name, read: () => read(uploads) };
  });
  return { handIns, rest };
}
