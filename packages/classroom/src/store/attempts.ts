// Attempts: their files and reports, named after the hash of the files, and the order in which they came.
import { readFileSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { CourseError, type ExerciseReport, messageOf, type Submission } from "@vecgrade/harness";
import { ARCHIVE } from "@vecgrade/harness/archive";
import pMap from "p-map";
import type { Download, HandIn } from "../download/download.ts";
import { type CommitChoice, type Snapshot, snapshotsOf } from "../git/history.ts";
import { groupBy } from "../lists.ts";
import { PLATFORM_NAMES } from "../person.ts";
import type { Attempt, Facts, Pin, SeenDownload } from "./facts.ts";
import { digest, letOthersRun, storeIn, writeWhole } from "./folder.ts";

/** By exercise, the last report that was made, and the fingerprint of the exercise at that time. */
export type CachedReports = Record<string, { fingerprint: string; report: ExerciseReport } | undefined>;

const sourcePath = (out: string, hash: string): string => storeIn(out, "sources", `${hash}.json.gz`);

/** Not packed, since every run reads them all. */
const reportsPath = (out: string, hash: string): string => storeIn(out, "reports", `${hash}.json`);

/** A file that a power cut has damaged is removed, so that it can be stored again. */
function parsed<T>(path: string, read: (path: string) => string): T | undefined {
  try {
    return JSON.parse(read(path));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (error instanceof SyntaxError || code.startsWith("Z_")) rmSync(path);
    else if (code !== "ENOENT") throw error;
    return undefined;
  }
}

/** Returns the hash under which the files are kept. */
function keepSource(out: string, submission: Submission): string {
  const text = JSON.stringify(submission);
  const hash = digest(text);
  const path = sourcePath(out, hash);
  // A power cut may have left it empty.
  if (!statSync(path, { throwIfNoEntry: false })?.size) writeWhole(out, path, gzipSync(text));
  return hash;
}

export const loadSource = (out: string, hash: string): Submission | undefined =>
  parsed(sourcePath(out, hash), (path) => gunzipSync(readFileSync(path)).toString());

export const loadReports = (out: string, hash: string): CachedReports =>
  parsed(reportsPath(out, hash), (path) => readFileSync(path, "utf8")) ?? {};

export const saveReports = (out: string, hash: string, reports: CachedReports): void =>
  writeWhole(out, reportsPath(out, hash), JSON.stringify(reports));

export interface DownloadOptions {
  source: string;
  out: string;
  /** Everything in the download counts as handed in just now, even if it has been seen before. */
  newest?: boolean;
  /** Records what the repositories hold now, so that no commit that comes later can pass for an earlier one. */
  pin?: boolean;
}

/** Reading a repository is mostly waiting for git. */
const REPOSITORIES_AT_ONCE = 8;

type StoredWork = Pick<Attempt, "source" | "isDraft" | "readError" | "submittedAt" | "commit" | "remarks">;

/** Stores the files of a hand-in, or of each of its commits. */
async function keepWork(
  out: string,
  { read, repository, submittedAt }: HandIn,
  choice: CommitChoice,
): Promise<StoredWork[]> {
  const kept: StoredWork[] = [];
  try {
    const snapshots: AsyncIterable<Snapshot> | Snapshot[] = repository
      ? snapshotsOf(await repository(), choice)
      : [{ submission: await read() }];
    for await (const {
      submission: { isDraft, ...files },
      commit,
      remarks,
    } of snapshots) {
      kept.push({
        source: keepSource(out, files),
        isDraft,
        submittedAt: commit ? new Date(commit.time).toISOString() : submittedAt,
        commit: commit && { id: commit.id, seenAt: Date.now(), missedPin: commit.missedPin },
        remarks,
      });
    }
    return kept;
  } catch (error) {
    if (repository && error instanceof CourseError) throw error;
    return [{ readError: messageOf(error), submittedAt }];
  }
}

/** Each member of a group has an attempt of their own. */
async function attemptsIn(
  out: string,
  { handIns }: Download,
  choice: CommitChoice,
  allPins: Pin[],
): Promise<Attempt[]> {
  const pinned = allPins.map(({ at, commits }) => ({ at, byStudent: new Map(commits) }));
  async function attemptsOf(handIn: HandIn): Promise<Attempt[]> {
    await letOthersRun();
    const { people, late, returnTo } = handIn;
    const pins = pinned.flatMap(({ at, byStudent }) => {
      const [commits] = people.flatMap(({ id }) => (byStudent.has(id) ? [byStudent.get(id) ?? []] : []));
      return commits ? { at, commits } : [];
    });
    const group = people.length > 1 ? people.map(({ id }) => id) : undefined;
    return (await keepWork(out, handIn, { ...choice, pins })).flatMap((work) => {
      // Only the worksheet says what is a draft. It changes apart from the download, so it makes no new attempt.
      const { source, readError, submittedAt, commit } = work;
      const identity = [{ source, readError }, late, commit?.id ?? submittedAt];
      return people.map((person) => ({
        id: digest(JSON.stringify([person.id, ...identity])),
        person,
        group,
        late,
        returnTo,
        seenIn: [],
        ...work,
      }));
    });
  }
  const concurrency = handIns.some(({ repository }) => repository) ? REPOSITORIES_AT_ONCE : 1;
  return (await pMap(handIns, attemptsOf, { concurrency })).flat();
}

/** An empty repository is pinned too, so that nothing can be dated back into it. */
function pinOf(found: Attempt[], at: number): Pin {
  const read = groupBy(found, ({ person, remarks }) => (remarks ? [person.id] : []));
  return { at, commits: [...read].map(([id, own]) => [id, own.flatMap(({ commit }) => commit?.id ?? [])]) };
}

/** Adds a download and its attempts to `facts`. Returns false if it is the last download again, unchanged. */
export async function addDownload(
  facts: Facts,
  download: Download,
  options: DownloadOptions,
  choice: CommitChoice,
): Promise<boolean> {
  const { platform = download.platform, downloads } = facts;
  if (platform !== download.platform) {
    throw new CourseError(
      `${options.out} holds the results of ${PLATFORM_NAMES[platform]}, whose ids are not those of ` +
        `${PLATFORM_NAMES[download.platform]}. Name a new folder with --out.`,
    );
  }
  facts.platform = platform;
  const hasRepositories = download.handIns.some(({ repository }) => repository);
  if (options.pin && !hasRepositories)
    throw new CourseError(`--pin is for repositories, and ${options.source} has none.`);
  const startedAt = Date.now();
  const found = await attemptsIn(options.out, download, choice, facts.pins ?? []);
  if (options.pin) facts.pins = [...(facts.pins ?? []), pinOf(found, startedAt)];
  const path = resolve(options.source);
  const contents = digest(found.map(({ id }) => id).join());

  // Staff unpack a download beside itself to put a file right.
  const samePath = downloads.findLastIndex((seen) => seen.path.replace(ARCHIVE, "") === path.replace(ARCHIVE, ""));
  const earlier = samePath >= 0 ? samePath : downloads.findLastIndex((seen) => seen.digest === contents);
  const follows = options.newest || earlier < 0 ? undefined : earlier;
  const isNew = follows !== downloads.length - 1 || samePath < 0 || downloads[samePath].digest !== contents;
  if (isNew) downloads.push({ path, seenAt: new Date().toISOString(), digest: contents, follows });
  const commitsFor = hasRepositories
    ? { dueAt: choice.deadline?.graceEnds.toMillis(), otherExercises: choice.otherExercises }
    : undefined;
  Object.assign(downloads[downloads.length - 1], {
    strays: download.strays,
    ambiguous: download.ambiguous,
    commitsFor,
  });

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
