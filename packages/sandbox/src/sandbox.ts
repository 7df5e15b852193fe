import { Fault } from "./fault.ts";
import { CALL_FUEL, LOAD_FUEL } from "./limits.ts";
import { Machine } from "./machine.ts";
import { type Files, Modules } from "./modules.ts";
import { provideModules } from "./provided-modules.ts";
import { RunQueue, type State } from "./run-queue.ts";
import type { Program } from "./session.ts";

/** The clock does not start at zero, so a reading mistaken for a duration shows. */
const CLOCK_START_MS = 5432.25;

const QUICK_LOAD_FUEL = 30;
const LONG_LOAD_MS = 20_000;

/** Runs untrusted TypeScript. One sandbox serves any number of submissions, one run at a time. */
export class Sandbox {
  private readonly queue: RunQueue;
  private readonly pristine: Omit<State, "modules">;

  private constructor(
    private readonly machine: Machine,
    private readonly provided: string[],
  ) {
    this.queue = new RunQueue(machine);
    this.pristine = { image: machine.capture(), clockMs: CLOCK_START_MS };
  }

  /** `libraries` holds the CommonJS source of each trusted module that submissions may import. */
  static async create(libraries: Record<string, string> = {}): Promise<Sandbox> {
    const machine = await Machine.boot();
    const provided = provideModules(machine, libraries);
    machine.reserveHeadroom();
    return new Sandbox(machine, provided);
  }

  /** Runs the top level of `entry`. Throws a `Fault` if that does not finish. */
  async load(files: Files, entry: string, fuel = LOAD_FUEL): Promise<Program> {
    // A long watchdog is slow to stop a loop around a built-in, and a short one would cut off a long experiment
    // and start it again. So the long one is only for a file that has been seen to spend fuel.
    const loaded = await this.runTopLevel(files, entry, Math.min(fuel, QUICK_LOAD_FUEL)).catch((error) => {
      if (!(error instanceof Fault && error.kind === "fuel")) throw error;
      return this.runTopLevel(files, entry, fuel, LONG_LOAD_MS);
    });
    return { run: (job, fuel = CALL_FUEL) => this.queue.add({ from: loaded, fuel, job }) };
  }

  private runTopLevel(files: Files, entry: string, fuel: number, watchdogMs?: number): Promise<State> {
    return this.queue.add<State>({
      from: { ...this.pristine, modules: new Modules(files, this.provided) },
      fuel,
      watchdogMs,
      job: (conversation) => {
        this.machine.wipeStack();
        conversation.load(entry);
        return { image: this.machine.capture(), clockMs: conversation.clockMs, modules: conversation.modules };
      },
    });
  }
}
