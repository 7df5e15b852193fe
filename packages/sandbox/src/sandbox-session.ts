import type { AnyNode } from "acorn";
import { JSException } from "quickjs-wasi";
import { decode } from "./boundary/decode.ts";
import { encode } from "./boundary/encode.ts";
import { Ask, functionTable, Opaque, Refusal, Reply } from "./boundary/protocol.ts";
import type { VirtualClock } from "./clock.ts";
import { Fault, type Location } from "./fault.ts";
import type { Hook, Hooks } from "./library.ts";
import { CROSSING_DEPTH, PRICES, PRINTS_PER_CALL, STEPS_PER_TICK, TRYING_FUEL } from "./limits.ts";
import type { Host, Machine } from "./machine.ts";
import type { Meter } from "./meter.ts";
import type { Modules } from "./modules.ts";
import type { CallResult, Session } from "./session.ts";
import { ROLES, type Role } from "./source/set-up.ts";

/** Past this size the processor waits for memory, and each step is counted one and a half times. */
const CACHED_BYTES = 4 * 1024 * 1024;
const STACK_OVERFLOW = "Maximum call stack size exceeded";

/** The host's side of one run: it keeps the clock, charges for its own work, and turns replies into results or faults. */
export class SandboxSession implements Session, Host {
  /** The top-level statement that is being tried, by its file's number and its offset. */
  trying?: { index: number; start: number; role: Role };
  private readonly stepsLeftByRole = new Map(
    Object.entries(TRYING_FUEL).map(([role, ticks]) => [role, ticks * STEPS_PER_TICK]),
  );
  private stepsAtLastLook = 0;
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
    readonly fuel: Meter,
    readonly clock: VirtualClock,
  ) {
    machine.host = this;
  }

  load(path: string): void {
    const { value, threw, locate } = this.ask([Ask.Load, this.modules.nameOf(path), this.onTrying]);
    if (!threw) return;
    const location = locate?.();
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

  loadedCode(): AnyNode[][] {
    return this.modules.loadedCode();
  }

  intercept(name: string, hook: Hook | undefined): void {
    if (hook) this.hooks.set(name, hook);
    else this.hooks.delete(name);
  }

  advanceClock(ms: number): void {
    this.clock.ms += ms;
  }

  shouldStop(): boolean {
    const { machine } = this;
    if (machine.bytes > CACHED_BYTES) this.fuel.spend(Math.max(0, this.stepsAtLastLook - machine.steps) / 2);
    this.stepsAtLastLook = machine.steps;
    return this.exhausted;
  }

  readClockMs(): number {
    this.fuel.spend(PRICES.clockReading);
    return this.clock.read();
  }

  onMessage(message: Float64Array): Float64Array {
    this.fuel.spend(PRICES.message);
    try {
      const [id, args] = decode(message, this.functions) as [number, unknown[]];
      return encode([Reply.Returned, this.functions.functionOf(id)(...args)], this.functions);
    } catch (error) {
      return encode([Reply.Threw, error], this.functions);
    }
  }

  resolve(importer: string, specifier: string): string {
    this.fuel.spend(PRICES.message + specifier.length * PRICES.resolvedCharacter);
    return this.keepingFault(() => this.modules.resolve(importer, specifier));
  }

  codeOf(module: string): string {
    return this.keepingFault(() => this.modules.codeOf(module, this.payForReading));
  }

  private readonly payForReading = (steps: number): void => {
    if (this.fuel.spend(steps)) return;
    throw new Fault("too-large", `The code is too long or too tangled to read within the limit of ${this.fuel.limit}.`);
  };

  /** The runtime calls this with a place before each statement that is tried, and with none after it. */
  private readonly onTrying = (index?: unknown, start?: unknown, roleNumber?: unknown): void => {
    if (this.exhausted) return;
    const unused = this.fuel.release();
    if (this.trying && this.stepsLeftByRole.has(this.trying.role)) this.stepsLeftByRole.set(this.trying.role, unused);
    const role = ROLES[typeof roleNumber === "number" ? roleNumber : 0];
    this.trying = typeof index === "number" && typeof start === "number" ? { index, start, role } : undefined;
    // Plain set-up leaves only enough for loading the file again.
    if (this.trying) this.fuel.restrict(this.stepsLeftByRole.get(role) ?? 0.8 * this.machine.steps);
    this.stepsAtLastLook = this.machine.steps;
  };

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
    if (this.depth++ === 0) this.fuel.startCall();
    this.stepsAtLastLook = this.machine.steps;
    try {
      if (this.depth > CROSSING_DEPTH) throw new Fault("stack");
      this.fuel.spend(PRICES.message);
      return this.resultOf(this.exchange(message), request);
    } catch (error) {
      this.fault ??= this.faultOf(error);
      throw this.fault;
    } finally {
      if (--this.depth === 0) this.fuel.endCall();
    }
  }

  private exchange(message: Float64Array): unknown[] {
    let reply = decode(this.machine.send(message), this.functions) as unknown[];
    if (this.depth === 1) {
      while (!this.exhausted && this.machine.runPromiseCallback()) this.fuel.spend(PRICES.promiseCallback);
    }
    if (reply[0] === Reply.Pending && !this.exhausted) {
      reply = decode(this.machine.send(encode([Ask.Awaited], this.functions)), this.functions) as unknown[];
      if (reply[0] === Reply.Returned) reply[1] = new Opaque("a promise");
    }
    if (this.exhausted) throw this.fault ?? this.fuelFault();
    return reply;
  }

  private get exhausted(): boolean {
    return this.fault !== undefined || this.fuel.isEmpty;
  }

  private resultOf([reply, value, args]: unknown[], [ask, name, argsGiven]: unknown[]): CallResult {
    if (reply === Reply.Pending) throw new Fault("never-settles");
    if (reply === Reply.Missing) throw new Fault("missing-export", String(name));
    if (reply === Reply.Refused) throw new Fault(value === "cyclic" ? "cyclic" : "too-large");
    const threw = reply !== Reply.Returned;
    const locate = (): Location | undefined =>
      threw && value instanceof Error ? this.modules.locate(value.stack) : undefined;
    if (threw && value instanceof Error && value.message === STACK_OVERFLOW) {
      const location = locate();
      // With none of the student's code on the stack, it was the parser that overflowed.
      throw new Fault(ask === Ask.Load && !location ? "nesting" : "stack", "", location);
    }
    return { value, threw, locate, args: (Array.isArray(args) ? args : argsGiven) as unknown[] };
  }

  private fuelFault(error?: unknown): Fault {
    const { stack, inBuiltIn } = this.machine.stop ?? {};
    return this.fuel.fault(this.modules.locate(error instanceof JSException ? error.stack : stack, !inBuiltIn));
  }

  private faultOf(error: unknown): Fault {
    if (error instanceof Fault) return error;
    if (error instanceof Refusal) return new Fault(error.kind);
    this.machine.broken = true;
    if (this.machine.stop || this.exhausted) return this.fuelFault(error);
    const location = error instanceof JSException ? this.modules.locate(error.stack) : undefined;
    const { message } = error as Error;
    if (message === "out of memory") return new Fault("memory", "", location);
    return new Fault(message === STACK_OVERFLOW ? "stack" : "unreadable", "", location);
  }
}
