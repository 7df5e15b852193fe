import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Course, CourseError, type ExerciseReport } from "@vecgrade/harness";
import pLimit, { type LimitFunction } from "p-limit";
import { blankReport, errorReport, type Graders, type GradingJob } from "./graders.ts";
import type { GradingReply, GradingRequest } from "./grading-process.ts";

/** For the host's own work, such as parsing. The sandbox's memory is limited apart from this. */
const HEAP_MB = 384;
/** V8's default for new objects would cost each process 36 MB more, and grading is no faster for it. */
const YOUNG_MB = 4;
const STDERR_KEPT = 20_000;

/** What V8 prints at the limit of its heap or of one object. It has other words for a machine with no memory left. */
const OVER_THE_LIMIT =
  /heap limit Allocation failed|CALL_AND_RETRY_LAST|invalid (?:table size|array length|size error)/;

interface Death {
  cause: string;
  isOutOfMemory: boolean;
}

/** A child process that grades one job at a time. */
class GradingProcess {
  isAlive = true;
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;
  private onDeath?: (death: Death) => void;
  private onReply?: (reply: Exclude<GradingReply, "ready">) => void;

  constructor() {
    // The bundler writes grading-process.ts to this file, beside the rest of the engine.
    this.child = fork(fileURLToPath(new URL("./grading-process.js", import.meta.url)), [String(process.pid)], {
      execArgv: [`--max-old-space-size=${HEAP_MB}`, `--max-semi-space-size=${YOUNG_MB}`],
      stdio: ["ignore", "inherit", "pipe", "ipc"],
    });
    let stderr = "";
    let hasStarted = false;
    const cannotStart = (cause: string): void => this.onReply?.({ fatal: `No grading process can start: ${cause}` });
    this.child.stderr?.setEncoding("utf8").on("data", (text) => (stderr = (stderr + text).slice(-STDERR_KEPT)));
    this.child.on("error", (error) => cannotStart(error.message));
    this.child.on("message", (reply: GradingReply) => {
      if (reply === "ready") hasStarted = true;
      else this.onReply?.(reply);
    });
    this.closed = new Promise((resolve) =>
      this.child.on("close", (code, signal) => {
        this.isAlive = false;
        const isOutOfMemory = OVER_THE_LIMIT.test(stderr);
        const ending = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
        const cause = isOutOfMemory ? "it ran out of memory" : (/^\w*Error.*?: (.+)/m.exec(stderr)?.[1] ?? ending);
        if (!hasStarted && !signal) cannotStart(cause);
        resolve(this.onDeath?.({ cause, isOutOfMemory }));
      }),
    );
  }

  grade(request: GradingRequest): Promise<ExerciseReport[] | Death> {
    return new Promise((resolve, reject) => {
      this.onReply = (reply) => ("fatal" in reply ? reject(new CourseError(reply.fatal)) : resolve(reply.reports));
      this.onDeath = resolve;
      // A message can fail only because the process has died, which is reported as that.
      this.child.send?.(request, () => {});
    });
  }

  async end(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.closed;
  }
}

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
      return errorReport(this.course, id, `The grading process stopped: ${alone.cause}.`);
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

  private async run(job: GradingJob, used?: GradingProcess): Promise<ExerciseReport[] | Death> {
    if (this.isClosed) throw new CourseError("The grading was stopped.");
    const child = used?.isAlive ? used : new GradingProcess();
    this.busy.add(child);
    const { root, seed } = this.course;
    const result = await child.grade({ course: { root, seed }, job });
    this.busy.delete(child);
    if (this.idle.length + this.busy.size < this.limit.concurrency) this.idle.push(child);
    else await child.end();
    return result;
  }
}
