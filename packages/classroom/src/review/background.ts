// The server's side of its background work: a process that takes one task at a time, and the gradebook's upkeep.
import { CourseError, messageOf } from "@vecgrade/harness";
import { BackgroundProcess, entryPoint, ProcessDeath } from "@vecgrade/harness/background";
import pLimit from "p-limit";
import { reviewRevision } from "../store/review-log.ts";
import type { ReviewedResults } from "./results.ts";
import type { ReviewSettings, Tasks } from "./review-process.ts";
import type { GradebookState } from "./views.ts";

type Task<Name extends keyof Tasks> = [Name, ...Parameters<Tasks[Name]>];

/** No process starts until there is a task. */
export class TaskRunner {
  private readonly limit = pLimit(1);
  private child?: BackgroundProcess<unknown, never>;
  private startedFor?: string;
  private isEnded = false;

  constructor(
    private readonly settings: ReviewSettings,
    private readonly heapMb?: number,
  ) {}

  /** A process keeps what it has read, so it is replaced when `inputs` differ. A task that nobody awaits is dropped. */
  run<Name extends keyof Tasks>(task: Task<Name>, inputs: string, signal?: AbortSignal): ReturnType<Tasks[Name]> {
    return this.limit(async () => {
      if (inputs !== this.startedFor) await this.child?.end();
      if (this.isEnded || signal?.aborted) throw new CourseError("Nobody is waiting for this any more.");
      if (!this.child?.isAlive) {
        this.child = new BackgroundProcess(
          entryPoint("./review-process.ts", import.meta.url),
          this.settings,
          this.heapMb,
        );
        this.startedFor = inputs;
      }
      return this.child.ask(task).catch((error: unknown) => {
        throw error instanceof ProcessDeath
          ? new CourseError(`The background process stopped: ${error.message}.`)
          : error;
      });
    }) as ReturnType<Tasks[Name]>;
  }

  async end(): Promise<void> {
    this.isEnded = true;
    await this.child?.end();
  }
}

/** Marks often come several at a time, and a batch should find the lock free between two updates. */
const QUIET_MS = 1500;
/** The usual causes pass by themselves: a batch holds the lock, or a spreadsheet has the gradebook open. */
const AFTER_FAILURE_MS = 5000;

/** Writes the gradebook and the feedback again whenever they are behind the comments and marks. */
export class GradebookUpdater {
  private trouble?: GradebookState;
  private updating?: Promise<void>;
  private seenRevision = -1;
  private notBefore = 0;

  constructor(
    private readonly results: ReviewedResults,
    private readonly settings: ReviewSettings,
  ) {}

  get state(): GradebookState {
    if (this.results.edition.overview.reviewRevision === reviewRevision(this.results.out)) return { kind: "current" };
    return this.trouble ?? { kind: "updating" };
  }

  /** To be called often. */
  tick(): void {
    const revision = reviewRevision(this.results.out);
    if (revision !== this.seenRevision) [this.seenRevision, this.notBefore] = [revision, performance.now() + QUIET_MS];
    if (!this.updating && performance.now() >= this.notBefore) void this.update();
  }

  async update(mayRegrade = false): Promise<void> {
    while (this.updating) await this.updating;
    this.updating = this.attempt(mayRegrade).then((trouble) => {
      [this.trouble, this.updating] = [trouble, undefined];
      this.notBefore = Math.max(this.notBefore, performance.now() + (trouble ? AFTER_FAILURE_MS : 0));
    });
    await this.updating;
  }

  /** Each time in a new process, which reads the course as it is now. */
  private async attempt(mayRegrade: boolean): Promise<GradebookState | undefined> {
    const runner = new TaskRunner(this.settings);
    try {
      if (this.state.kind === "current" || (await runner.run(["catchUp", mayRegrade], ""))) return undefined;
      return { kind: "checks-changed", message: "The checks have changed since this class was graded." };
    } catch (error) {
      return { kind: "failed", message: messageOf(error) };
    } finally {
      await runner.end();
    }
  }
}
