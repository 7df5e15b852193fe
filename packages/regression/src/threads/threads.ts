import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { type Jobs, type Outcome, perform, type Task } from "./jobs.ts";

/** A worker takes some 40 ms to start, which work on fewer inputs than this would not repay. */
const INPUTS_BEFORE_WORKERS = 24;

/** Each worker has up to this many tasks, so that it is not idle while this thread does one of its own. */
const QUEUED = 4;

type Lane = { port: MessagePort; signals: Int32Array; sent: number };
/** A task is done here and has its outcome, or is the `number`th that a worker was sent. */
type Ticket = Outcome | { lane: Lane; number: number };
type Rest<List> = List extends [unknown, ...infer Others] ? Others : never;

/** Shares work between this thread and any workers. It never waits for one to start, and never yields to the event loop. */
export class Threads {
  private readonly workers: { script: URL; count: number } | undefined;
  /** The most inputs that are in use at once. */
  private readonly window: number;
  private lanes: Lane[] | undefined;

  /** The `script` is worker.ts, once it is built. */
  constructor(workers?: { script: URL; count: number }) {
    this.workers = workers;
    this.window = 1 + 2 * QUEUED * (workers?.count ?? 0);
  }

  /** Returns a function that gives memory for the next input of `map`. It gives the same again once that is free. */
  buffers(bytes: number): () => ArrayBufferLike {
    // Shared memory is slower to copy and to fill.
    const Memory = this.window > 1 ? SharedArrayBuffer : ArrayBuffer;
    const ring: ArrayBufferLike[] = [];
    let at = 0;
    return () => {
      at = (at + 1) % (this.lanes ? this.window : 1);
      ring[at] ??= new Memory(bytes);
      return ring[at];
    };
  }

  /** The job's result for each input, in order. A result that lies in its input's memory lasts until the next. */
  *map<Job extends keyof Jobs>(
    job: Job,
    inputs: Iterable<Parameters<Jobs[Job]>[0]>,
    ...rest: Rest<Parameters<Jobs[Job]>>
  ): Generator<ReturnType<Jobs[Job]>> {
    const tickets: Ticket[] = [];
    const next = (): ReturnType<Jobs[Job]> => {
      const outcome = awaited(tickets.splice(0, 1)[0]);
      if ("error" in outcome) throw outcome.error;
      return outcome.value as ReturnType<Jobs[Job]>;
    };
    try {
      let count = 0;
      for (const input of inputs) {
        tickets.push(this.start({ job, args: [input, ...rest] }));
        while (tickets.length === this.window || (tickets.length > 0 && isDone(tickets[0]))) yield next();
        if (++count === INPUTS_BEFORE_WORKERS) this.startWorkers();
      }
      while (tickets.length > 0) yield next();
    } finally {
      // Outcomes that were left on a port would be taken for those of the next job.
      tickets.forEach(awaited);
    }
  }

  private start(task: Task): Ticket {
    const lane = this.lanes?.find((lane) => doneBy(lane) >= 0 && lane.sent - doneBy(lane) < QUEUED);
    if (!lane) return perform(task);
    lane.port.postMessage(task);
    return { lane, number: ++lane.sent };
  }

  private startWorkers(): void {
    const { workers } = this;
    if (!workers) return;
    this.lanes ??= Array.from({ length: workers.count }, () => {
      const { port1, port2 } = new MessageChannel();
      const signals = new Int32Array(new SharedArrayBuffer(4));
      new Worker(workers.script, { workerData: { port: port2, signals }, transferList: [port2], execArgv: [] }).unref();
      return { port: port1, signals, sent: 0 };
    });
  }
}

/** How many tasks a worker has done, or −1 before it is ready. */
const doneBy = ({ signals }: Lane): number => Atomics.load(signals, 0) - 1;

const isDone = (ticket: Ticket): boolean => !("lane" in ticket) || doneBy(ticket.lane) >= ticket.number;

function awaited(ticket: Ticket): Outcome {
  if (!("lane" in ticket)) return ticket;
  const { lane, number } = ticket;
  for (let done = doneBy(lane); done < number; done = doneBy(lane)) Atomics.wait(lane.signals, 0, done + 1);
  return receiveMessageOnPort(lane.port)?.message;
}
