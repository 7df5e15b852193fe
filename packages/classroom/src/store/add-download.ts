// Turns a download into attempts, and adds them to the facts.
import { resolve } from "node:path";
import { CourseError, messageOf } from "@vecgrade/harness";
import { ARCHIVE } from "@vecgrade/harness/archive";
import pMap from "p-map";
import type { Download, HandIn } from "../download/download.ts";
import { type CommitChoice, type Snapshot, snapshotsOf } from "../git/history.ts";
import { groupBy } from "../lists.ts";
import { PLATFORM_NAMES } from "../person.ts";
import { keepSource } from "./attempts.ts";
import type { Attempt, Facts, Pin } from "./facts.ts";
import { digest, letOthersRun } from "./folder.ts";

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

/** The files of a hand-in, or of each of its commits. If reading fails, the last item says why. */
async function* readWork({ read, repository }: HandIn, choice: CommitChoice): AsyncGenerator<Snapshot | string> {
  try {
    if (repository) yield* snapshotsOf(await repository(), choice);
    else yield { submission: await read() };
  } catch (error) {
    // With no git, no repository could be read.
    if (repository && error instanceof CourseError) throw error;
    yield messageOf(error);
  }
}

/** Stores those files. A failure to do so says nothing of the hand-in, so it ends the batch. */
async function keepWork(out: string, handIn: HandIn, choice: CommitChoice): Promise<StoredWork[]> {
  const { submittedAt } = handIn;
  const kept: StoredWork[] = [];
  for await (const snapshot of readWork(handIn, choice)) {
    if (typeof snapshot === "string") return [{ readError: snapshot, submittedAt }];
    const { submission, commit, remarks } = snapshot;
    const { isDraft, ...files } = submission;
    kept.push({
      source: keepSource(out, files),
      isDraft,
      submittedAt: commit ? new Date(commit.time).toISOString() : submittedAt,
      commit: commit && { id: commit.id, seenAt: Date.now(), missedPin: commit.missedPin },
      remarks,
    });
  }
  return kept;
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
    const { people, late, returnTo, history } = handIn;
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
        history,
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
