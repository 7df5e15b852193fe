import { type Course, layout, needsInvestigating, type Submission } from "@vecgrade/harness";
import { type WatchPage, type WatchView, watchScreen } from "@vecgrade/reports/student";
import { Adviser, wantsAdvice } from "../advice/adviser.ts";
import { revealHint } from "../commands/student-files.ts";
import { terminalStyle } from "../context.ts";
import { type FullScreen, openFullScreen } from "./full-screen.ts";
import { Investigations } from "./investigations.ts";
import { type Action, actionOf, focusOn, navigate, openingExercise } from "./keys.ts";
import { openPage } from "./pages.ts";
import type { FileChanges } from "./saves.ts";
import { Verdicts, WarmGrader } from "./verdicts.ts";

/** A verdict that comes sooner replaces the last with nothing in between, and a save that comes sooner needs no advice. */
const PAUSE_MS = 250;

/** The rows that do not scroll, and one more so that a page overlaps the last. */
const FIXED_ROWS = 7;

/** Joins the keys, the verdicts and the type advice to one screen. */
export class WatchScreen {
  private readonly grader: WarmGrader;
  private readonly verdicts: Verdicts;
  private readonly investigations: Investigations;
  private readonly adviser: Adviser;
  private readonly screen: FullScreen;
  private pause?: NodeJS.Timeout;
  private hasFiles = false;
  private pageClosed?: AbortController;
  /** Where the student stopped reading each lesson. */
  private readonly bookmarks = new Map<string, number>();

  /** `stop` is called with an error, or with nothing when the student quits. */
  constructor(
    private readonly course: Course,
    private view: WatchView,
    private readonly stop: (error?: unknown) => void,
  ) {
    this.grader = new WarmGrader(course);
    this.adviser = new Adviser(course);
    this.verdicts = new Verdicts(course.ids, this.grader, {
      focus: () => this.view.current,
      onVerdict: (id) => this.onVerdict(id),
      onError: stop,
    });
    this.investigations = new Investigations(course, {
      onFindings: (id) => this.show(this.withReport(id)),
      onError: stop,
    });
    this.screen = openFullScreen(
      (key) => this.onAction(actionOf(key)).catch(stop),
      () => this.show(this.view),
    );
    this.show(view);
  }

  /** The screen follows the student to the exercise that they have saved. */
  onSave(submission: Submission, changes: FileChanges): void {
    const users = this.hasFiles ? this.verdicts.usersOf(changes.paths) : [];
    const [first] = users;
    this.hasFiles = true;
    if (users.some((id) => id === this.view.current))
      this.view = { ...this.view, scroll: 0, cursor: undefined, page: undefined };
    else if (first !== undefined) this.view = focusOn(this.view, first);
    this.verdicts.update(submission, changes);
    const { current = "", page } = this.view;
    if (page?.kind === "scratch" && changes.paths.includes(layout.scratch(current)))
      this.open(current, "scratch").catch(this.stop);
    else if (!page) this.pageClosed?.abort();
    this.afterPause();
  }

  close(): void {
    clearTimeout(this.pause);
    this.pageClosed?.abort();
    this.screen.close();
    this.grader.end();
    this.investigations.end();
    this.adviser.end();
  }

  private withReport(id: string, more?: { checkedAt: Date }): WatchView {
    const verdict = this.verdicts.reportOn(id);
    const report = verdict && this.investigations.fullest(verdict);
    const news = { report, investigating: report && report === verdict && needsInvestigating(report), ...more };
    return {
      ...this.view,
      exercises: this.view.exercises.map((entry) => (entry.id === id ? { ...entry, ...news } : entry)),
    };
  }

  private onVerdict(id: string): void {
    const view = this.withReport(id, { checkedAt: new Date() });
    const current = view.current ?? openingExercise(view.exercises);
    const isNews = current === id || current !== view.current;
    // A repair is of the code as it was.
    const hints = view.hints && { ...view.hints, repair: undefined };
    this.show({ ...view, current, ...(isNews && { checking: false, advice: undefined, hints }) });
    if (isNews) this.afterPause();
  }

  private async onAction(action: Action | undefined): Promise<void> {
    const { current } = this.view;
    if (action === "quit") {
      this.stop();
    } else if (action === "hint") {
      if (current === undefined) return;
      const hints = await revealHint(
        this.course,
        current,
        async () => this.view.exercises.find(({ id }) => id === current)?.report,
      );
      if (current === this.view.current)
        this.show({ ...this.view, hints, tracing: false, page: undefined, cursor: undefined, scroll: Infinity });
    } else if (action === "lesson" || action === "demo" || action === "scratch") {
      if (this.view.page?.kind === action) await this.onAction("back");
      else if (current !== undefined) await this.open(current, action);
    } else if (action) {
      this.show(navigate(this.view, action, Math.max(1, (process.stdout.rows || 24) - FIXED_ROWS)));
      if (this.view.current === current) return;
      this.verdicts.catchUp();
      this.afterPause();
    }
  }

  private open(id: string, kind: WatchPage["kind"]): Promise<void> {
    const scroll = kind === "lesson" ? (this.bookmarks.get(id) ?? 0) : 0;
    let isFirst = true;
    const onPage = (page: WatchPage): void => {
      this.show({ ...this.view, page, ...(isFirst && { tracing: false, cursor: undefined, scroll }) });
      isFirst = false;
    };
    this.pageClosed?.abort();
    this.pageClosed = new AbortController();
    return openPage(this.course, id, kind, onPage, this.pageClosed.signal);
  }

  private afterPause(): void {
    const { current = "" } = this.view;
    const verdict = this.verdicts.isStale(current) ? undefined : this.verdicts.reportOn(current);
    if (verdict) this.investigations.want(verdict, this.verdicts.submission);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.fillIn().catch(this.stop), PAUSE_MS);
  }

  /** Says that a slow verdict is on its way, or adds type advice to one that has come. */
  private async fillIn(): Promise<void> {
    const { current } = this.view;
    if (current === undefined) return;
    if (this.verdicts.isStale(current)) return this.show({ ...this.view, checking: true });
    const report = this.verdicts.reportOn(current);
    if (!wantsAdvice(report)) return;
    const advice = await this.adviser.advise(this.verdicts.submission, report.file);
    const stillShown = this.view.current === current && this.verdicts.reportOn(current) === report;
    if (advice && stillShown) this.show({ ...this.view, advice });
  }

  private show(view: WatchView): void {
    const { lines, scroll } = watchScreen(view, terminalStyle(), process.stdout.rows || 24);
    const { current, page, cursor } = view;
    if ((this.view.page && !page) || current !== this.view.current) this.pageClosed?.abort();
    if (current && page?.kind === "lesson" && cursor === undefined) this.bookmarks.set(current, scroll);
    this.view = { ...view, scroll };
    this.screen.draw(lines);
  }
}
