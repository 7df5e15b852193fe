// All background work runs in child processes, which can be killed in the middle of a request or die alone.
import { type ChildProcess, fork } from "node:child_process";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { CourseError, isExpectedError } from "./course/course-error.ts";

/** V8's default for new objects would cost each process 36 MB more, and grading is no faster for it. */
const YOUNG_MB = 4;
const STDERR_KEPT = 20_000;

/** What V8 prints at the limit of its heap or of one object. It has other words for a machine with no memory left. */
const OVER_THE_LIMIT =
  /heap limit Allocation failed|CALL_AND_RETRY_LAST|invalid (?:table size|array length|size error)/;

/** `sharedError` is one that every other request would meet too. */
type Message<Reply> = { reply: Reply } | { sharedError: string };

/** The process ended before it replied. */
export class ProcessDeath extends Error {
  constructor(
    cause: string,
    readonly isOutOfMemory = false,
    /** It failed by itself as it loaded, so another would too. */
    readonly cannotStart = false,
  ) {
    super(cause);
  }
}

interface EntryPoint {
  file: string;
  execArgv: string[];
}

/** How Node runs `source`, a path from the module `importer`. cli/build.js must list it, under its own name. */
export function entryPoint(source: string, importer: string): EntryPoint {
  const isFromSource = importer.endsWith(".ts");
  const url = new URL(isFromSource ? source : `${basename(source, ".ts")}.cjs`, importer);
  return { file: fileURLToPath(url), execArgv: isFromSource ? process.execArgv : [] };
}

/** A child process that calls `serve`, and takes one request at a time. Requests and replies cross as JSON. */
export class BackgroundProcess<Request, Reply> {
  /** Settles when the process has loaded and can take a request. */
  readonly ready: Promise<unknown>;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private death?: ProcessDeath;
  private waiting?: (message: Message<Reply> | ProcessDeath) => void;

  /** `settings` are given to the child's `serve`. */
  constructor({ file, execArgv }: EntryPoint, settings: unknown, heapMb?: number) {
    const limits = heapMb ? [`--max-old-space-size=${heapMb}`, `--max-semi-space-size=${YOUNG_MB}`] : [];
    this.child = fork(file, [String(process.pid)], {
      execArgv: [...execArgv, ...limits],
      // As Node exits, it puts a terminal back as it found it. A child of `grade watch` would find it in raw mode.
      stdio: ["ignore", process.stdout.isTTY ? "pipe" : "inherit", "pipe", "ipc"],
    });
    this.child.stdout?.on("data", (bytes) => process.stdout.write(bytes));
    let stderr = "";
    let hasStarted = false;
    this.child.stderr?.setEncoding("utf8").on("data", (text) => (stderr = (stderr + text).slice(-STDERR_KEPT)));
    this.child.on("message", (message: Message<Reply> | "started") => {
      if (message === "started") hasStarted = true;
      else this.waiting?.(message);
    });
    this.closed = new Promise<ProcessDeath>((resolve) => {
      this.child.on("error", (error) => resolve(new ProcessDeath(error.message, false, true)));
      this.child.on("close", (code, signal) => {
        const isOutOfMemory = OVER_THE_LIMIT.test(stderr);
        const ending = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
        const cause = isOutOfMemory ? "it ran out of memory" : (/^\w*Error.*?: (.+)/m.exec(stderr)?.[1] ?? ending);
        resolve(new ProcessDeath(cause, isOutOfMemory, !hasStarted && !signal));
      });
    }).then((death) => this.onDeath(death));
    this.ready = this.exchange(settings);
    // A failure to start is reported to whoever asks.
    this.ready.catch(() => {});
  }

  get isAlive(): boolean {
    return !this.death;
  }

  /** Rejects with a `ProcessDeath`, or with a `CourseError` if the child meets an expected error. */
  async ask(request: Request): Promise<Reply> {
    await this.ready;
    return this.exchange(request);
  }

  /** A request that is under way is rejected at once. */
  end(): Promise<void> {
    this.onDeath(new ProcessDeath("it was stopped"));
    this.child.kill("SIGKILL");
    return this.closed;
  }

  private onDeath(death: ProcessDeath): void {
    this.death ??= death;
    this.waiting?.(this.death);
  }

  private async exchange(request: unknown): Promise<Reply> {
    if (this.death) throw this.death;
    const message = await new Promise<Message<Reply> | ProcessDeath>((resolve) => {
      this.waiting = resolve;
      // A message can fail only because the process has died, which is reported as that.
      this.child.send?.({ request }, () => {});
    });
    if (message instanceof ProcessDeath) throw message;
    if ("sharedError" in message) throw new CourseError(message.sharedError);
    return message.reply;
  }
}

// A thread of its own, since the main one hears nothing while it works. It ends the process if the parent has gone,
// or if a request will not end. It counts processor time, so a pause or a busy machine means nothing to it.
const GUARD = `
const { parent, turns, cpuSeconds } = require("node:worker_threads").workerData;
let turn, since;
setInterval(() => {
  const seconds = process.cpuUsage().user / 1e6;
  if (turn !== turns[0] || turn % 2 === 0) [turn, since] = [turns[0], seconds];
  const isStuck = seconds - since > cpuSeconds;
  if (isStuck) require("node:fs").writeSync(2, "\\nError: it was still busy after " + cpuSeconds + " seconds of processor time\\n");
  if (isStuck || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, 200);`;

type Handler<Request, Reply> = (request: Request) => Reply | Promise<Reply>;

/** The child's side. `start` gets the parent's `settings`, and returns what answers each request. */
export function serve<Settings, Request, Reply>(
  start: Handler<Settings, Handler<Request, Reply>>,
  cpuSeconds = Number.POSITIVE_INFINITY,
): void {
  /** Counts each start and each end of a request. */
  const turns = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { parent: Number(process.argv[2]), turns, cpuSeconds };
  new Worker(GUARD, { eval: true, execArgv: [], workerData }).unref();
  // A terminal sends Ctrl-C to all of us, and a queue worker then still finishes the work in hand.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

  let handle: Handler<Request, Reply> | undefined;
  async function answer(request: unknown): Promise<Message<Reply | undefined>> {
    try {
      if (handle) return { reply: await handle(request as Request) };
      handle = await start(request as Settings);
      return { reply: undefined };
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      return { sharedError: error.message };
    }
  }
  process.on("message", async ({ request }: { request: unknown }) => {
    Atomics.add(turns, 0, 1);
    const message = await answer(request);
    Atomics.add(turns, 0, 1);
    process.send?.(message);
  });
  process.send?.("started");
}
