import { type Course, type ExerciseReport, layout, type Submission } from "@vecgrade/harness";
import { BackgroundProcess, entryPoint } from "@vecgrade/harness/background";
import type { FileChanges } from "./saves.ts";
import type { Verdict, VerdictRequest } from "./watch-process.ts";

interface VerdictListener {
  /** The exercise on the screen, which is graded before any other. */
  focus(): string | undefined;
  onVerdict(id: string): void;
  onError(error: unknown): void;
}

/** The latest report on each exercise, kept up to date with the student's files. */
export class Verdicts {
  submission: Submission = { files: {}, unreadable: {} };
  private readonly graded = new Map<string, Verdict>();
  private readonly stale: Set<string>;
  private readonly rehearsed = new Set<string>();
  private running?: { id: string; unwanted?: AbortController };

  constructor(
    private readonly ids: string[],
    private readonly grader: Pick<WarmGrader, "grade">,
    private readonly listener: VerdictListener,
  ) {
    this.stale = new Set(ids);
  }

  reportOn(id: string): ExerciseReport | undefined {
    return this.graded.get(id)?.report;
  }

  isStale(id: string): boolean {
    return this.stale.has(id);
  }

  /** The exercises that are known to use one of these files. Those whose own answer it is come first. */
  usersOf(paths: string[]): string[] {
    const owners = this.ids.filter((id) => paths.includes(layout.answer(id)));
    const readers = this.ids.filter((id) => this.graded.get(id)?.read.some((path) => paths.includes(path)));
    return [...new Set([...owners, ...readers])];
  }

  update(submission: Submission, { paths, reshaped }: FileChanges): void {
    this.submission = submission;
    for (const id of reshaped ? this.ids : this.usersOf(paths)) this.stale.add(id);
    // The run under way may import any of the changed files.
    this.running?.unwanted?.abort();
    this.catchUp();
  }

  /** Grades whatever is stale, and does not let another exercise keep the one in focus waiting. */
  catchUp(): void {
    const focus = this.listener.focus();
    const id = [focus, ...this.ids].find((id) => id !== undefined && this.stale.has(id));
    if (this.running) {
      if (id !== undefined && id === focus && id !== this.running.id) this.running.unwanted?.abort();
    } else if (id !== undefined) {
      this.grade(id).catch(this.listener.onError);
    } else if (focus !== undefined && !this.rehearsed.has(focus)) {
      this.rehearse(focus).catch(this.listener.onError);
    }
  }

  /** Never cancelled, since the next save would have to do the same work. */
  private async rehearse(id: string): Promise<void> {
    this.rehearsed.add(id);
    this.running = { id };
    await this.grader.grade({ id }, new AbortController().signal);
    this.running = undefined;
    this.catchUp();
  }

  private async grade(id: string): Promise<void> {
    const { submission } = this;
    const unwanted = new AbortController();
    this.running = { id, unwanted };
    const graded = await this.grader.grade({ id, submission }, unwanted.signal);
    this.running = undefined;
    if (graded && submission === this.submission) {
      this.graded.set(id, graded);
      this.stale.delete(id);
      this.listener.onVerdict(id);
    }
    this.catchUp();
  }
}

/** A run that is younger than this will probably end sooner than a fresh process could catch up. */
const PATIENCE_MS = 100;

/** Grades in the background. A slow run gets a spare process warmed up behind it, to take over if it is cancelled. */
export class WarmGrader {
  private child: BackgroundProcess<VerdictRequest, Verdict>;
  private spare?: BackgroundProcess<VerdictRequest, Verdict>;

  constructor(private readonly course: Course) {
    this.child = this.start();
  }

  /** One request at a time. Gives nothing if `unwanted` fired and the run had to be ended. */
  async grade(request: VerdictRequest, unwanted: AbortSignal): Promise<Verdict | undefined> {
    const { child } = this;
    const replace = (): void => {
      this.child = this.spare ?? this.start();
      this.spare = undefined;
      child.end();
    };
    await child.ready;
    const slow = setTimeout(() => {
      this.spare ??= this.start();
      if (unwanted.aborted) replace();
      else unwanted.addEventListener("abort", replace);
    }, PATIENCE_MS);
    try {
      return await child.ask(request);
    } catch (error) {
      if (child === this.child) throw error;
    } finally {
      clearTimeout(slow);
      unwanted.removeEventListener("abort", replace);
    }
  }

  end(): void {
    this.child.end();
    this.spare?.end();
  }

  private start(): BackgroundProcess<VerdictRequest, Verdict> {
    const { root, seed } = this.course;
    return new BackgroundProcess(entryPoint("./watch-process.ts", import.meta.url), { root, seed });
  }
}
