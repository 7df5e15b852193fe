import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CourseError, messageOf } from "@vecgrade/harness";
import { digest } from "../digest.ts";
import type { Download, Platform } from "../sources/hand-in.ts";
import { keepSource } from "./by-hash.ts";
import type { Attempt, Facts, SeenDownload } from "./facts.ts";

export const PLATFORM_NAMES: Record<Platform, string> = {
  folders: "a set of folders",
  canvas: "a Canvas download",
  moodle: "a Moodle download",
  gradescope: "a Gradescope export",
};

export interface DownloadOptions {
  source: string;
  out: string;
  /** Everything in the download counts as handed in just now, even if it has been seen before. */
  newest?: boolean;
}

/** Stores the files of each hand-in. Each member of a group has an attempt of their own. */
async function attemptsIn(out: string, { handIns }: Download): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const { people, late, submittedAt, read } of handIns) {
    // Reading is mostly synchronous, and the lock needs a turn now and then.
    await setImmediate();
    // Only the worksheet says what is a draft. It changes apart from the download, so it makes no new attempt.
    const { isDraft, ...work }: Pick<Attempt, "source" | "isDraft" | "readError"> = await read().then(
      ({ isDraft, ...submission }) => ({ source: keepSource(out, submission), isDraft }),
      (error) => ({ readError: messageOf(error) }),
    );
    const group = people.length > 1 ? people.map(({ id }) => id) : undefined;
    for (const person of people) {
      const id = digest(JSON.stringify([person.id, work, late, submittedAt]));
      attempts.push({ id, person, group, late, submittedAt, isDraft, seenIn: [], ...work });
    }
  }
  return attempts;
}

/** Adds a download and its attempts to `facts`. Returns false if it is the last download again, unchanged. */
export async function addDownload(facts: Facts, download: Download, options: DownloadOptions): Promise<boolean> {
  const { platform = download.platform, downloads } = facts;
  if (platform !== download.platform) {
    throw new CourseError(
      `${options.out} holds the results of ${PLATFORM_NAMES[platform]}, whose ids are not those of ` +
        `${PLATFORM_NAMES[download.platform]}. Name a new folder with --out.`,
    );
  }
  facts.platform = platform;
  const found = await attemptsIn(options.out, download);
  const path = resolve(options.source);
  const contents = digest(found.map(({ id }) => id).join());

  const samePath = downloads.findLastIndex((seen) => seen.path === path);
  const earlier = samePath >= 0 ? samePath : downloads.findLastIndex((seen) => seen.digest === contents);
  const follows = options.newest || earlier < 0 ? undefined : earlier;
  const isNew = follows !== downloads.length - 1 || samePath < 0 || downloads[samePath].digest !== contents;
  if (isNew) downloads.push({ path, seenAt: new Date().toISOString(), digest: contents, follows });

  // A failure to read is the machine's, and is forgotten once that person's work has been read.
  const present = new Set(found.map(({ person }) => person.id));
  const kept = facts.attempts.filter(({ readError, person }) => readError === undefined || !present.has(person.id));
  const byId = new Map(kept.map((attempt) => [attempt.id, attempt]));
  for (const attempt of found) {
    const known = byId.get(attempt.id);
    byId.set(attempt.id, { ...known, ...attempt, seenIn: [...new Set(known?.seenIn).add(downloads.length - 1)] });
  }
  facts.attempts = [...byId.values()];
  return isNew;
}

/** The download in which an attempt was last handed in. Grading an old download again hands in nothing. */
export const arrivalOf = ({ seenIn }: Attempt, downloads: SeenDownload[]): number =>
  seenIn.findLast((at) => !seenIn.includes(downloads[at].follows ?? -1)) ?? 0;

export const lastSeen = ({ seenIn }: Attempt): number => seenIn[seenIn.length - 1];

/** Orders one student's attempts, the oldest first. It gives 0 for two of which nothing shows the order. */
export const byRecency =
  (downloads: SeenDownload[]) =>
  (a: Attempt, b: Attempt): number =>
    Date.parse(a.submittedAt ?? "") - Date.parse(b.submittedAt ?? "") ||
    arrivalOf(a, downloads) - arrivalOf(b, downloads) ||
    lastSeen(a) - lastSeen(b);
