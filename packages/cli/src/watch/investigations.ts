import { type Course, type ExerciseReport, needsInvestigating, type Submission } from "@vecgrade/harness";
import { WarmGrader } from "./verdicts.ts";

interface Investigation {
  report: ExerciseReport;
  submission: Submission;
}

/** Looks into the verdict that is on show. It has a process of its own, so that the next verdict never waits for it. */
export class Investigations {
  private readonly found = new WeakMap<ExerciseReport, ExerciseReport>();
  private grader?: WarmGrader;
  private wanted?: Investigation;
  private running?: { report: ExerciseReport; unwanted: AbortController };

  constructor(
    private readonly course: Course,
    private readonly listener: { onFindings(id: string): void; onError(error: unknown): void },
  ) {}

  /** A verdict with what has been found out about it so far. */
  fullest(report: ExerciseReport): ExerciseReport {
    return this.found.get(report) ?? report;
  }

  /** Drops whatever else was wanted. */
  want(report: ExerciseReport, submission: Submission): void {
    this.wanted = needsInvestigating(report) ? { report, submission } : undefined;
    if (!this.running) this.catchUp().catch(this.listener.onError);
    else if (this.running.report !== report) this.running.unwanted.abort();
  }

  end(): void {
    this.grader?.end();
  }

  private async catchUp(): Promise<void> {
    while (this.wanted && !this.found.has(this.wanted.report)) {
      const { report, submission } = this.wanted;
      this.running = { report, unwanted: new AbortController() };
      this.grader ??= new WarmGrader(this.course);
      const verdict = await this.grader.grade({ id: report.id, submission, report }, this.running.unwanted.signal);
      this.running = undefined;
      if (!verdict) continue;
      this.found.set(report, verdict.report);
      this.listener.onFindings(report.id);
    }
  }
}
