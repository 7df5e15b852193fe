// Which of a repository's commits are attempts, and when each was made.
import { layout, readSubmission, type Submission } from "@vecgrade/harness";
import { answerLanguage, causeOf, refused, submissionOf, Unreadable } from "@vecgrade/harness/archive";
import type { Deadline } from "@vecgrade/harness/deadline";
import { sentences } from "../lists.ts";
import { damaged } from "./cat-file.ts";
import { type Commit, CommitReader, readCommit } from "./objects.ts";
import { Repository, type RepositoryPlace } from "./repository.ts";

const MOST_WALKED = 20_000;
const MOST_LATE = 100;

/** The commits that one repository had at a time that we can vouch for. */
interface RepositoryPin {
  at: number;
  commits: string[];
}

export interface CommitChoice {
  /** The ids of all the course's exercises. */
  exercises: string[];
  /** Those outside the assignment. A commit that changes only their answers hands in nothing. */
  otherExercises?: string[];
  /** With none, only the last commit is read. */
  deadline?: Deadline;
  pins?: RepositoryPin[];
}

interface DatedCommit extends Commit {
  /** A pin shows that it came later than its date says, so `time` is the pin's. */
  missedPin?: boolean;
  /** Its own date is later than that of a commit on top of it, so `time` is that one's. */
  isOutOfOrder?: boolean;
}

/** A student's work at one time. */
export interface Snapshot {
  submission: Submission;
  commit?: Pick<DatedCommit, "id" | "time" | "missedPin">;
  /** What staff should know of the repository. */
  remarks?: string[];
}

/** The last commit that is on time, if there is one, and all that follow it. */
async function commitsFromDeadline(
  repository: Repository,
  { deadline, pins = [] }: CommitChoice,
): Promise<DatedCommit[]> {
  const commits: DatedCommit[] = [];
  let [absentFrom, claimed] = [pins, Number.POSITIVE_INFINITY];
  for (let id = await repository.tip(); id !== undefined; ) {
    const commit = await readCommit(repository, id);
    if (!commit && commits.length === 0) throw damaged();
    if (!commit) throw new Unreadable("is a shallow clone that does not reach back to the deadline. Fetch all of it.");
    if (commits.length === MOST_WALKED) throw new Unreadable("has more than 20,000 late commits, which is the limit.");
    absentFrom = absentFrom.filter((pin) => !pin.commits.includes(commit.id));
    claimed = Math.min(claimed, commit.time);
    const time = Math.max(claimed, ...absentFrom.map(({ at }) => at));
    commits.push({ ...commit, time, missedPin: time > claimed || undefined });
    if (!deadline) break;
    if (deadline.daysLate(time) === 0) {
      const parent = commit.parent === undefined ? undefined : await readCommit(repository, commit.parent);
      commits[commits.length - 1].isOutOfOrder = parent && deadline.daysLate(parent.time) > 0;
      break;
    }
    id = commit.parent;
  }
  return commits.reverse();
}

/** Of too many late commits, the last of each day is kept, since all of a day's cost the same. */
function thinned(commits: DatedCommit[], deadline: Deadline | undefined): DatedCommit[] {
  if (!deadline || commits.length <= MOST_LATE) return commits;
  const lastOfDay = [...new Map(commits.map((commit) => [deadline.daysLate(commit.time), commit])).values()];
  return lastOfDay.filter((_, i) => i < MOST_LATE || i === lastOfDay.length - 1);
}

/** The same for two commits between which nothing of this assignment changed. */
function signatureOf({ files, unreadable, refusal }: Submission, { otherExercises = [] }: CommitChoice): string {
  const isOthers = (path: string): boolean =>
    otherExercises.some((id) => answerLanguage(path, id) || `/${path}`.includes(`/${layout.folder(id)}/`));
  return JSON.stringify([Object.entries(files).filter(([path]) => !isOthers(path)), unreadable, refusal]);
}

const hasSameCode = (a: Submission, b: Submission): boolean =>
  Object.keys(a.files).length === Object.keys(b.files).length &&
  Object.entries(a.files).every(([path, text]) => b.files[path] === text);

async function* committed(
  repository: Repository,
  place: RepositoryPlace,
  choice: CommitChoice,
): AsyncGenerator<Snapshot> {
  const { exercises, deadline } = choice;
  const reader = new CommitReader(repository, exercises);
  const commits = thinned(await commitsFromDeadline(repository, choice), deadline);
  const tip = commits.at(-1);
  const atTip = await (tip ? reader.submissionAt(tip) : submissionOf([]));
  const working = place.workTree === undefined ? atTip : await readSubmission(place.workTree, exercises);
  const isClean = hasSameCode(working, atTip);
  // Only a deadline makes it matter when the work was done.
  if (!isClean && !deadline) return yield { submission: working };

  const remarks = sentences(
    !tip && "The repository has no commits.",
    !isClean && !atTip.refusal && "The clone has changes that were never committed, and they were not graded.",
    commits[0]?.isOutOfOrder && "The commit that is on time follows one that is dated after the deadline.",
  );
  if (!tip) return yield { submission: atTip, remarks };
  let [signature, time] = [undefined as string | undefined, 0];
  for (const commit of commits) {
    const submission = commit === tip ? atTip : await reader.submissionAt(commit);
    const before = signature;
    signature = signatureOf(submission, choice);
    if (signature === before) continue;
    // Dates are in whole seconds, so a millisecond keeps the order and changes no lateness.
    time = Math.max(commit.time, time + 1);
    yield { submission, commit: { id: commit.id, time, missedPin: commit.missedPin }, remarks };
  }
}

/** The work in a repository, the oldest first. Throws only if the machine is at fault. */
export async function* snapshotsOf(place: RepositoryPlace, choice: CommitChoice): AsyncGenerator<Snapshot> {
  let repository: Repository | undefined;
  try {
    repository = await Repository.open(place);
    yield* committed(repository, place, choice);
  } catch (error) {
    const workTree = choice.deadline ? undefined : place.workTree;
    const submission = workTree && (await readSubmission(workTree, choice.exercises));
    yield { submission: submission || refused(`The repository ${causeOf(error)}`) };
  } finally {
    await repository?.close();
  }
}

/** The work as it is now. */
export async function latestIn(place: RepositoryPlace, exercises: string[]): Promise<Submission> {
  const snapshots: Snapshot[] = [];
  for await (const snapshot of snapshotsOf(place, { exercises })) snapshots.push(snapshot);
  return snapshots[0].submission;
}
