import { Conversation } from "./conversation.ts";
import { Fault } from "./fault.ts";
import { CALL_FUEL, LOAD_FUEL } from "./limits.ts";
import { type Image, Machine } from "./machine.ts";
import { type Files, Modules } from "./modules.ts";
import { provideModules } from "./provided-modules.ts";
import type { Program } from "./session.ts";
import { withWatchdog } from "./watchdog.ts";

/** The clock does not start at zero, so a reading mistaken for a duration shows. */
const CLOCK_START_MS = 5432.25;

const WATCHDOG_MS = 4000;
const USUAL_MS_PER_TICK = 1.5;
/** Code that takes longer than this for each tick is inside a native call, where fuel cannot see it. */
const SLOWEST_MS_PER_TICK = 40;

interface State {
  image: Image;
  clockMs: number;
}

/** Runs untrusted TypeScript. One sandbox serves any number of submissions, one run at a time. */
export class Sandbox {
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly machine: Machine,
    private readonly pristine: State,
    private readonly provided: string[],
  ) {}

  /** `libraries` holds the CommonJS source of each trusted module that submissions may import. */
  static async create(libraries: Record<string, string> = {}): Promise<Sandbox> {
    const machine = await Machine.boot();
    const provided = provideModules(machine, libraries);
    return new Sandbox(machine, { image: machine.capture(), clockMs: CLOCK_START_MS }, provided);
  }

  /** Runs the top level of `entry`. Throws a `Fault` if that does not finish. */
  async load(files: Files, entry: string, fuel = LOAD_FUEL): Promise<Program> {
    const modules = new Modules(files, this.provided);
    const loaded = await this.converse(this.pristine, modules, fuel, (conversation): State => {
      this.machine.wipeStack();
      conversation.load(entry);
      return { image: this.machine.capture(), clockMs: conversation.clockMs };
    });
    return { run: (job, fuelPerCall = CALL_FUEL) => this.converse(loaded, modules, fuelPerCall, job) };
  }

  private converse<T>(from: State, modules: Modules, fuel: number, job: (conversation: Conversation) => T): Promise<T> {
    const attempt = async (ms: number): Promise<T> => {
      await this.machine.restore(from.image);
      const conversation = new Conversation(this.machine, modules, fuel, from.clockMs);
      try {
        return withWatchdog(ms, () => job(conversation));
      } catch (error) {
        if (!(error instanceof Fault && error.kind === "watchdog")) throw error;
        this.machine.broken = true;
        // Fuel was still being spent, so only fuel may decide: a busy machine must not change the verdict.
        if (conversation.ticks > ms / SLOWEST_MS_PER_TICK) return attempt(4 * ms);
        throw error;
      }
    };
    const result = this.queue.then(() => attempt(Math.max(WATCHDOG_MS, fuel * USUAL_MS_PER_TICK)));
    this.queue = result.catch(() => {});
    return result;
  }
}
