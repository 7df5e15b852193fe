import type { Submission } from "@vecgrade/harness";
import { type ListedEntry, submissionOf } from "@vecgrade/harness/archive";
import { matchRoster } from "../roster/match.ts";
import { type DownloadClues, type DownloadItem, type PlatformReading, sortByOwner, typedEntry } from "./download.ts";

const NAME = /^(.+?)_(?:(\d*)_)?assignsubmission_([a-z]+)(?:_(.*))?$/s;
const EMPTY_PAGE_BYTES = 1000;

interface MoodleUpload {
  id: string;
  name: string;
  /** "file" for uploads, and "onlinetext" for what was typed in. The others hold no work. */
  plugin: string;
  /** Empty for the folder that holds all of a student's files. */
  file: string;
}

function parse(item: DownloadItem): MoodleUpload | undefined {
  const [, name, id, plugin, file = ""] = NAME.exec(item.name) ?? [];
  // The default group has no id.
  return name ? { id: id || name, name, plugin, file } : undefined;
}

/** Moodle writes a page of online text even for a student who typed none. */
async function hasText(page: ListedEntry): Promise<boolean> {
  if (page.kind === "folder") return false;
  if (page.size > EMPTY_PAGE_BYTES) return true;
  const html = Buffer.from(await page.read()).toString();
  return /<(?:a|img) /i.test(html) || html.replace(/<title>.*?<\/title>|<[^>]*>|&nbsp;/gis, "").trim() !== "";
}

async function read(uploads: (MoodleUpload & { item: DownloadItem })[], exercises: string[]): Promise<Submission> {
  const files = uploads.filter(({ plugin }) => plugin === "file");
  const pages = uploads.filter(({ plugin }) => plugin === "onlinetext").flatMap(({ item }) => item.entries("text"));
  const typed = (await Promise.all(pages.map((page) => hasText(page).catch(() => true)))).includes(true);
  const submission = await (files.length === 1 && !files[0].file
    ? files[0].item.read(exercises)
    : submissionOf(
        files.flatMap(({ item, file }) => item.entries(file || item.name)),
        exercises,
      ));
  if (typed) Object.assign(submission.unreadable, (await submissionOf([typedEntry("text")])).unreadable);
  return submission;
}

/** Where Moodle looks for feedback in a zip. It reads only the id, and versions before 4.1 need the last underscore. */
export const moodleFolder = (name: string, id: string): string =>
  `${name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "Participant"}_${id}_assignsubmission_file_`;

/** Moodle names a folder, or else each file, `Full Name_participantId_assignsubmission_file`. */
export function readMoodle(items: DownloadItem[], { exercises, roster }: DownloadClues): PlatformReading {
  const { owned, rest } = sortByOwner(items, parse);
  const people = owned.map(([{ id, name }]) => ({ id, name }));
  // Drafts are in the download like any other work, and only the worksheet tells them apart.
  const matches = roster ? [...matchRoster(roster, "moodle", people)] : [];
  const drafters = new Set(matches.flatMap(([{ isDraft }, own]) => (isDraft ? own : [])));
  const handIns = owned.map((uploads, i) => ({
    people: [people[i]],
    origin: uploads[0].item.name,
    returnTo: /^\d+$/.test(people[i].id) ? { prefix: moodleFolder(people[i].name, people[i].id) } : undefined,
    read: async () => ({ ...(await read(uploads, exercises)), ...(drafters.has(people[i]) && { isDraft: true }) }),
  }));
  return { handIns, rest };
}
