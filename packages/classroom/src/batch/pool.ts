import { type Course, CourseError, type ExerciseReport } from "@vecgrade/harness";
import { BackgroundProcess, entryPoint, ProcessDeath } from "@vecgrade/harness/background";
import pLimit, { type LimitFunction } from "p-limit";
import { blankReport, errorReport, type Graders, type GradingJob } from "./graders.ts";

/** For the host's own work, such as parsing. The sandbox's memory is limited apart from this. */
const HEAP_MB = 384;

type GradingProcess = BackgroundProcess<GradingJob, ExerciseReport[]>;

/** Grades on this machine, in processes that can die alone. None starts until there is something to do. */
export class GradingPool implements Graders {
  readonly capacity: number;
  private readonly limit: LimitFunction;
  private readonly idle: GradingProcess[] = [];
  private readonly busy = new Set<GradingProcess>();
  private isClosed = false;

  constructor(
    private readonly course: Course,
    size: number,
  ) {
    this.capacity = 4 * size;
    this.limit = pLimit(size);
  }

  grade(job: GradingJob): Promise<ExerciseReport[]> {
    return this.limit(async () => {
      const together = await this.run(job, this.idle.pop());
      if (Array.isArray(together)) return together;
      const reports: ExerciseReport[] = [];
      for (const [id, fingerprint] of Object.entries(job.fingerprints)) {
        reports.push(await this.gradeAlone(id, { ...job, fingerprints: { [id]: fingerprint } }));
      }
      return reports;
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.idle, ...this.busy].map((child) => child.end()));
  }

  /** In a new process, so that neither another exercise nor an earlier student can be the cause of a death. */
  private async gradeAlone(id: string, job: GradingJob): Promise<ExerciseReport> {
    const alone = await this.run(job);
    if (Array.isArray(alone)) return alone[0];
    if (!alone.isOutOfMemory || !(await this.canGradeStub(id, job))) {
      return errorReport(this.course, id, `The grading process stopped: ${alone.message}.`);
    }
    const message = `Reading and running this answer took more than ${HEAP_MB} MB of memory, which is the limit.`;
    return { ...(await blankReport(this.course, id)), status: "failed", kind: "memory", message };
  }

  /** Checks that run out of memory whatever the answer are the course's fault. */
  private async canGradeStub(id: string, job: GradingJob): Promise<boolean> {
    // An untouched stub would not be run.
    const files = { [`${id}.ts`]: `${(await this.course.exercise(id)).stub}\nexport const touched = true;\n` };
    return Array.isArray(await this.run({ ...job, submission: { files, unreadable: {} } }));
  }

  private async run(job: GradingJob, used?: GradingProcess): Promise<ExerciseReport[] | ProcessDeath> {
    if (this.isClosed) throw new CourseError("The grading was stopped.");
    const { root, seed } = this.course;
    const entry = entryPoint("./grading-process.ts", import.meta.url);
    const child: GradingProcess = used?.isAlive ? used : new BackgroundProcess(entry, { root, seed }, HEAP_MB);
    this.busy.add(child);
    const result = await child.ask(job).catch((error: unknown) => {
      if (!(error instanceof ProcessDeath)) throw error;
      if (error.cannotStart) throw new CourseError(`No grading process can start: ${error.message}`);
      return error;
    });
    this.busy.delete(child);
    if (this.idle.length + this.busy.size < this.limit.concurrency) this.idle.push(child);
    else await child.end();
    return result;
  }
}
