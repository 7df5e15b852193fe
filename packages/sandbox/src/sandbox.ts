import { CALL_FUEL, LOAD_FUEL } from "./limits.ts";
import { Machine } from "./machine.ts";
import { type Files, Modules } from "./modules.ts";
import { provideModules } from "./provided-modules.ts";
import { RunQueue, type State } from "./run-queue.ts";
import type { Program } from "./session.ts";

/** The clock does not start at zero, so a reading mistaken for a duration shows. */
const CLOCK_START_MS = 5432.25;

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
    const loaded = await this.queue.add<State>({
      from: { ...this.pristine, modules: new Modules(files, this.provided) },
      fuel,
      job: (conversation) => {
        this.machine.wipeStack();
        conversation.load(entry);
        return { image: this.machine.capture(), clockMs: conversation.clockMs, modules: conversation.modules };
      },
    });
    return { run: (job, fuel = CALL_FUEL) => this.queue.add({ from: loaded, fuel, job }) };
  }
}
