import { JSException } from "quickjs-wasi";
import { Fault } from "./fault.ts";
import type { Hook, Hooks } from "./intercept.ts";
import { JOBS_PER_TICK, PRINTS_PER_CALL } from "./limits.ts";
import type { Machine, World } from "./machine.ts";
import type { Modules } from "./modules.ts";
import { Ask, LOOK_UP, Reply } from "./protocol.ts";
import type { CallResult, Session } from "./session.ts";
import { decode } from "./values/decode.ts";
import { encode } from "./values/encode.ts";
import { functionTable } from "./values/function-table.ts";
import { Opaque, Refusal } from "./values/tape.ts";

/** Reading the clock moves it a little, so that a loop which waits for it ends. */
const CLOCK_READ_MS = 0.001;
const STACK_OVERFLOW = "Maximum call stack size exceeded";

/** The host's side of one session: it meters the fuel, keeps the clock, and turns replies into results or faults. */
export class Conversation implements Session, World {
  peakFuel = 0;
  ticks = 0;
  private callStart = 0;
  private depth = 0;
  private readonly hooks = new Map<string, Hook>();
  private hookedInside = "";
  /** Once set it ends the session, even if the code inside catches the error that it caused. */
  private fault?: Error;
  private readonly functions = functionTable(1, (id, args) => {
    const { value, threw } = this.ask([Ask.Apply, id, args]);
    if (threw) throw value;
    return value;
  });

  constructor(
    private readonly machine: Machine,
    readonly modules: Modules,
    private readonly fuel: number,
    public clockMs: number,
  ) {
    machine.world = this;
  }

  load(path: string): void {
    const { value, threw, location } = this.ask([Ask.Load, this.modules.nameOf(path)]);
    if (!threw) return;
    if (!(value instanceof Error)) throw new Fault("threw-while-loading", typeof value === "string" ? value : "");
    // Running code, such as JSON.parse, throws these too, but from a frame with a name: `f (student:0:1:2)`.
    const fromParser = value.name === "SyntaxError" && !value.stack?.endsWith(")");
    if (fromParser) throw new Fault("syntax", this.modules.withPaths(value.message), location);
    throw new Fault("threw-while-loading", `${value.name}: ${value.message}`, location);
  }

  call(name: string, args: unknown[], onPrint?: (values: unknown[]) => void): CallResult {
    let prints = 0;
    const printer = (...values: unknown[]): boolean => {
      onPrint?.(values);
      return ++prints < PRINTS_PER_CALL;
    };
    return this.ask([Ask.Call, name, args, onPrint && printer, this.changedHooks()]);
  }

  sourceOf(name: string): string {
    return String(this.ask([Ask.Source, name]).value);
  }

  lookUp(name: string): unknown {
    const { value, threw } = this.ask([Ask.Call, LOOK_UP, [name]]);
    return threw ? undefined : value;
  }

  intercept(name: string, hook: Hook | undefined): void {
    if (hook) this.hooks.set(name, hook);
    else this.hooks.delete(name);
  }

  advanceClock(ms: number): void {
    this.clockMs += ms;
  }

  onTick(): boolean {
    this.ticks++;
    return this.exhausted;
  }

  readClockMs(): number {
    this.clockMs += CLOCK_READ_MS;
    return this.clockMs;
  }

  onMessage(message: Float64Array): Float64Array {
    try {
      const [id, args] = decode(message, this.functions) as [number, unknown[]];
      return encode([Reply.Returned, this.functions.functionOf(id)(...args)], this.functions);
    } catch (error) {
      return encode([Reply.Threw, error], this.functions);
    }
  }

  resolve(importer: string, specifier: string): string {
    return this.keepingFault(() => this.modules.resolve(importer, specifier));
  }

  codeOf(module: string): string {
    return this.keepingFault(() => this.modules.codeOf(module));
  }

  /** The runtime is told only when other functions are hooked, not each time a hook is replaced. */
  private changedHooks(): Hooks | undefined {
    const names = [...this.hooks.keys()];
    if (names.join() === this.hookedInside) return undefined;
    this.hookedInside = names.join();
    const relay =
      (name: string): Hook =>
      (args, result, threw) => {
        const hook = this.hooks.get(name);
        return hook ? hook(args, result, threw) : result;
      };
    return Object.fromEntries(names.map((name) => [name, relay(name)]));
  }

  private keepingFault<T>(job: () => T): T {
    try {
      return job();
    } catch (error) {
      // Anything but a Fault is the grader's own failure, and must not pass for an error in the student's file.
      this.fault ??= error as Error;
      throw "This import was refused";
    }
  }

  private ask(request: unknown[]): CallResult {
    if (this.fault) throw this.fault;
    const message = encode(request, this.functions);
    if (this.depth++ === 0) this.callStart = this.ticks;
    try {
      return this.resultOf(this.exchange(message), request);
    } catch (error) {
      this.fault ??= this.faultOf(error);
      throw this.fault;
    } finally {
      this.depth--;
      this.peakFuel = Math.max(this.peakFuel, this.ticks - this.callStart);
    }
  }

  private exchange(message: Float64Array): unknown[] {
    let reply = decode(this.machine.send(message), this.functions) as unknown[];
    if (this.depth === 1) this.runJobs();
    if (reply[0] === Reply.Pending && !this.exhausted) {
      reply = decode(this.machine.send(encode([Ask.Outcome], this.functions)), this.functions) as unknown[];
      if (reply[0] === Reply.Returned) reply[1] = new Opaque("a promise");
    }
    if (this.exhausted) throw this.fault ?? new Fault("fuel");
    return reply;
  }

  private runJobs(): void {
    for (let jobs = 1; !this.exhausted && this.machine.runJob(); jobs++) {
      if (jobs % JOBS_PER_TICK === 0) this.ticks++;
    }
  }

  private get exhausted(): boolean {
    return this.fault !== undefined || this.ticks - this.callStart > this.fuel;
  }

  private resultOf([reply, value, args]: unknown[], [ask, name, argsGiven]: unknown[]): CallResult {
    if (reply === Reply.Pending) throw new Fault("never-settles");
    if (reply === Reply.Missing) throw new Fault("missing-export", String(name));
    if (reply === Reply.Refused) throw new Fault(value === "cyclic" ? "cyclic" : "too-large");
    const threw = reply !== Reply.Returned;
    const location = threw && value instanceof Error ? this.modules.locate(value.stack) : undefined;
    if (threw && value instanceof Error && value.message === STACK_OVERFLOW) {
      // With none of the student's code on the stack, it was the parser that overflowed.
      throw new Fault(ask === Ask.Load && !location ? "nesting" : "stack", "", location);
    }
    return { value, threw, location, args: (Array.isArray(args) ? args : argsGiven) as unknown[] };
  }

  private faultOf(error: unknown): Fault {
    if (error instanceof Fault) return error;
    if (error instanceof Refusal) return new Fault(error.kind);
    this.machine.broken = true;
    const location = error instanceof JSException ? this.modules.locate(error.stack) : undefined;
    if (this.exhausted) return new Fault("fuel", "", location);
    const { message } = error as Error;
    if (message === "out of memory") return new Fault("memory", "", location);
    return new Fault(message === STACK_OVERFLOW ? "stack" : "unreadable", "", location);
  }
}
