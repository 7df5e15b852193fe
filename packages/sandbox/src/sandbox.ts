import { EvalFlags } from "quickjs-wasi";
import { decode } from "./boundary/decode.ts";
import { encode } from "./boundary/encode.ts";
import { Ask, type Handles, RUNTIME } from "./boundary/protocol.ts";
import { VirtualClock } from "./clock.ts";
import { Fault } from "./fault.ts";
import { CALL_FUEL, LOAD_FUEL, MEMORY_BYTES, PRICES } from "./limits.ts";
import { assetPath, type Image, Machine, type Places } from "./machine.ts";
import { Allowance, Meter } from "./meter.ts";
import { Modules, type Sources } from "./modules.ts";
import { type ExportIds, SandboxSession } from "./sandbox-session.ts";
import type { LoadedCode, Program } from "./session.ts";

/** Enough for every example of a lesson to fail. */
const LOAD_ATTEMPTS = 30;

/** All that a run starts from. */
interface Checkpoint {
  image: Image;
  clockMs?: number;
  modules: Modules;
  exportIds?: ExportIds;
  setUpFault?: Fault;
  /** Shared by all the runs of one program, which note in it what they have depended on. */
  code: Pick<LoadedCode, "dependsOn">;
}

function provideLibrary(machine: Machine, name: string, code: string): void {
  const none = {} as Handles;
  const module = `${RUNTIME}.modules[${JSON.stringify(name)}]`;
  machine.evaluate(`${module} = ((module) => { ${code}\n return module.exports; })({})`, "library");
  const reply = decode(machine.send(encode([undefined, Ask.Provide, undefined, name], none)), none);
  const named = (reply as string[][])[2].filter((name) => name !== "default");
  machine.evaluate(`export const { ${named} } = ${module}; export default ${module};`, name, EvalFlags.TYPE_MODULE);
}

/** An empty sandbox as JSON. Starting from it is quicker than making one. */
export interface SavedSandbox {
  libraries: string[];
  places: Places;
  image: string;
}

/** The files of ours that a saved sandbox was made from. */
export const sandboxFiles = (): string[] => ["quickjs.wasm", "structured-clone.so", "guest.bytecode"].map(assetPath);

/** Runs untrusted TypeScript. One sandbox serves any number of submissions, one run at a time. */
export class Sandbox {
  private readonly pristine: Image;
  private lastRun: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly machine: Machine,
    private readonly libraries: string[],
  ) {
    this.pristine = machine.capture();
  }

  /** `libraries` holds the CommonJS source of each trusted module that submissions may import. */
  static async create(libraries: Record<string, string> = {}): Promise<Sandbox> {
    const machine = await Machine.boot();
    for (const [name, code] of Object.entries(libraries)) provideLibrary(machine, name, code);
    machine.reserveHeadroom();
    return new Sandbox(machine, Object.keys(libraries));
  }

  static async resume({ libraries, places, image }: SavedSandbox): Promise<Sandbox> {
    return new Sandbox(await Machine.resume(places, Buffer.from(image, "base64")), libraries);
  }

  saved(): SavedSandbox {
    const { libraries, machine, pristine } = this;
    return { libraries, places: machine.places, image: Buffer.from(pristine).toString("base64") };
  }

  /** Runs the set-up at the top level of `entry`. Throws a `Fault` if that does not finish. */
  async load(
    sources: Sources,
    entry: string,
    allowance = new Allowance(LOAD_FUEL),
    loadFuel = LOAD_FUEL,
  ): Promise<Program> {
    const loaded = await this.runSetUp(new Modules(sources, this.libraries), entry, allowance, loadFuel);
    const { modules, code, setUpFault } = loaded;
    return {
      setUpFault,
      code: Object.assign(code, { text: () => modules.listing(false), syntax: () => modules.listing(true) }),
      run: (job, fuel = CALL_FUEL, allowance = new Allowance(Number.POSITIVE_INFINITY)) =>
        this.run(loaded, new Meter(this.machine, fuel, allowance), job),
    };
  }

  /** If a statement that was only tried fails, the next attempt goes without it. */
  private async runSetUp(
    modules: Modules,
    entry: string,
    allowance: Allowance,
    fuel: number,
    attempt = 1,
  ): Promise<Checkpoint> {
    let session: SandboxSession | undefined;
    try {
      // Whether a statement was given up may have hung on a few steps.
      const code: Checkpoint["code"] = attempt > 1 ? { dependsOn: "its text" } : {};
      const from = { image: this.pristine, modules, code };
      return await this.run(from, new Meter(this.machine, fuel, allowance, "loading"), (started) => {
        session = started;
        this.machine.wipeStack();
        this.machine.limitMemory(from.modules.memoryBytes);
        session.load(entry);
        const { clock, modules, exportIds } = session;
        return { image: this.machine.capture(), clockMs: clock.ms + clock.driftMs, modules, exportIds, code };
      });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const trying = session?.trying;
      // Statements of one role share their fuel, so the later ones would run out too.
      const role = error.kind === "fuel" && trying?.role !== "set-up" ? trying?.role : undefined;
      const fewer = attempt < LOAD_ATTEMPTS && session?.modules.without(trying && { ...trying, role });
      if (!fewer) throw error;
      const isExperiment = trying?.role === "likely experiment";
      try {
        const loaded = await this.runSetUp(fewer, entry, allowance, fuel, attempt + 1);
        return trying && !isExperiment ? { ...loaded, setUpFault: error } : loaded;
      } catch (later) {
        // The later failure may follow from leaving this one's statement out.
        throw later instanceof Fault && !isExperiment ? error : later;
      }
    }
  }

  private run<T>(from: Checkpoint, meter: Meter, job: (session: SandboxSession) => T | Promise<T>): Promise<T> {
    const result = this.lastRun.then(async () => {
      meter.startCall();
      const canPay = meter.spend(PRICES.run + (from.image.length - this.pristine.length) * PRICES.restoredByte);
      meter.endCall();
      if (!canPay) throw meter.fault();
      await this.machine.restore(from.image);
      meter.renew();
      const clock = new VirtualClock(from.clockMs);
      const session = new SandboxSession(this.machine, from.modules.fork(), meter, clock, from.exportIds);
      try {
        return await job(session);
      } finally {
        session.close();
        if (this.machine.hasReadItself || this.machine.bytes > MEMORY_BYTES / 2) from.code.dependsOn ??= "its text";
        if (from.exportIds && session.modules.count > from.modules.count) from.code.dependsOn = "other files";
      }
    });
    this.lastRun = result.catch(() => {});
    return result;
  }
}
