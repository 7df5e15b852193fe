import { Conversation } from "./conversation.ts";
import { Fault } from "./fault.ts";
import type { Image, Machine } from "./machine.ts";
import type { Modules } from "./modules.ts";
import { withWatchdog } from "./watchdog.ts";

const WATCHDOG_MS = 4000;
const USUAL_MS_PER_TICK = 1.5;
/** Code that takes longer than this for each tick is inside a native call, where fuel cannot see it. */
const SLOWEST_MS_PER_TICK = 40;
/** Setting a watchdog costs as much as a small check, so one serves all the runs that start within this time. */
const SHARED_MS = 100;

export interface State {
  image: Image;
  clockMs: number;
  modules: Modules;
}

interface Run<T> {
  from: State;
  fuel: number;
  /** The default follows from the fuel. */
  watchdogMs?: number;
  job(conversation: Conversation): T;
}

interface Waiting extends Run<unknown> {
  watchdogMs: number;
  conversation?: Conversation;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Gives the machine to one run at a time, under the watchdog. */
export class RunQueue {
  private readonly waiting: Waiting[] = [];
  private busy = false;

  constructor(private readonly machine: Machine) {}

  add<T>(run: Run<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const watchdogMs = run.watchdogMs ?? Math.max(WATCHDOG_MS, run.fuel * USUAL_MS_PER_TICK);
      this.waiting.push({ ...run, watchdogMs, resolve, reject });
      if (!this.busy) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.waiting.length > 0) {
      const [{ from, watchdogMs }] = this.waiting;
      try {
        await this.machine.restore(from.image);
        withWatchdog(watchdogMs + SHARED_MS, () => this.runSome(watchdogMs));
      } catch (error) {
        this.machine.broken = true;
        this.cutOff(error);
      }
    }
    this.busy = false;
  }

  private runSome(watchdogMs: number): void {
    const deadline = performance.now() + SHARED_MS;
    let [run] = this.waiting;
    do {
      run.conversation = new Conversation(this.machine, run.from.modules.fork(), run.fuel, run.from.clockMs);
      try {
        run.resolve(run.job(run.conversation));
      } catch (error) {
        run.reject(error);
      }
      this.waiting.shift();
      [run] = this.waiting;
    } while (
      run?.watchdogMs === watchdogMs &&
      performance.now() < deadline &&
      this.machine.restoreInPlace(run.from.image)
    );
  }

  private cutOff(error: unknown): void {
    const [run] = this.waiting;
    if (!run) return;
    // While fuel is still being spent, only fuel may decide: a busy machine must not change the verdict.
    const ticks = run.conversation?.ticks ?? Number.POSITIVE_INFINITY;
    if (error instanceof Fault && ticks > run.watchdogMs / SLOWEST_MS_PER_TICK) run.watchdogMs *= 4;
    else this.waiting.shift()?.reject(error);
  }
}
