import type { AnyNode } from "acorn";
import { JSException } from "quickjs-wasi";
import { CheckSide } from "./boundary/check-side.ts";
import { type AnyFunction, Ask, CannotCross } from "./boundary/protocol.ts";
import type { Timer, VirtualClock } from "./clock.ts";
import { Fault, type Location } from "./fault.ts";
import type { Hook } from "./library.ts";
import {
  CROSSING_DEPTH,
  PENDING_TIMERS,
  PRICES,
  PRINTS_PER_CALL,
  STEPS_PER_TICK,
  TIMERS_FIRED,
  TRYING_FUEL,
} from "./limits.ts";
import type { Host, Machine } from "./machine.ts";
import type { Meter } from "./meter.ts";
import type { Modules } from "./modules.ts";
import type { CallResult, Printer, Session } from "./session.ts";
import { ROLES, type Role } from "./source/set-up.ts";

/** Past this size the processor waits for memory, and each step is counted one and a half times. */
const CACHED_BYTES = 4 * 1024 * 1024;
const STACK_OVERFLOW = "Maximum call stack size exceeded";

/** A module's exports by name, with the handle of each function. */
export type ExportIds = Map<string, number | undefined>;

/** The host's side of one run: it keeps the clock, charges for its own work, and turns replies into results or faults. */
export class SandboxSession extends CheckSide implements Session, Host {
  /** The top-level statement that is being tried, by its file's number and its offset. */
  trying?: { index: number; start: number; role: Role };
  private readonly stepsLeftByRole = new Map(
    Object.entries(TRYING_FUEL).map(([role, ticks]) => [role, ticks * STEPS_PER_TICK]),
  );
  private stepsAtLastLook = 0;
  private readonly hooks = new Map<string, Hook>();
  private readonly hookedInside = new Set<string>();
  private readonly timers = new Map<unknown, Timer>();
  private printer?: Printer;
  private printsLeft = 0;
  private isMuted = false;
  private isLoading = false;
  /** The steps that were left when the clock was last read. */
  private lastMark?: number;

  constructor(
    private readonly machine: Machine,
    readonly modules: Modules,
    readonly fuel: Meter,
    clock: VirtualClock,
    public exportIds: ExportIds = new Map(),
  ) {
    super(clock);
    machine.host = this;
  }

  get exportNames(): string[] {
    return [...this.exportIds.keys()];
  }

  load(path: string): void {
    this.isLoading = true;
    const { value, threw, locate, args } = this.inside(() => this.loadAndWait(path));
    if (!threw && value !== true) throw new Fault("never-settles");
    for (let i = 0; i < args.length; i += 2) {
      const fn = args[i + 1];
      this.exportIds.set(String(args[i]), typeof fn === "function" ? this.idOf(fn as AnyFunction) : undefined);
    }
    if (!threw) return;
    const location = locate?.();
    if (!(value instanceof Error)) throw new Fault("threw-while-loading", typeof value === "string" ? value : "");
    // Running code, such as JSON.parse, throws these too, but from a frame with a name: `f (student:0:1:2)`.
    const fromParser = value.name === "SyntaxError" && !value.stack?.endsWith(")");
    if (fromParser) throw new Fault("syntax", this.modules.withPaths(value.message), location);
    throw new Fault("threw-while-loading", `${value.name}: ${value.message}`, location);
  }

  override exported(name: string): unknown {
    const id = this.exportIds.get(name);
    if (id !== undefined) return this.functionOf(id);
    return this.exportIds.has(name) ? super.exported(name) : undefined;
  }

  loadedCode(): AnyNode[][] {
    return this.modules.loadedCode();
  }

  intercept(name: string, hook: Hook | undefined): void {
    if (hook) this.hooks.set(name, hook);
    else this.hooks.delete(name);
  }

  measureOwnWork(): void {
    this.request(Ask.MarkWork);
    this.fuel.own = 0;
  }

  /** The work between the first and the last mark of a request is the subject's own. */
  private markWork(): void {
    const { steps } = this.machine;
    if (this.fuel.own !== undefined) this.fuel.own += ((this.lastMark ?? steps) - steps) / STEPS_PER_TICK;
    this.lastMark = steps;
  }

  shouldStop(): boolean {
    const { machine } = this;
    if (machine.bytes > CACHED_BYTES) this.fuel.spend(Math.max(0, this.stepsAtLastLook - machine.steps) / 2);
    this.stepsAtLastLook = machine.steps;
    return this.exhausted;
  }

  readClockMs(sinceEpoch: boolean): number {
    if (this.fuel.own !== undefined) this.markWork();
    this.fuel.spend(PRICES.clockReading);
    return this.clock.read(sinceEpoch);
  }

  onMessage(message: Float64Array): Float64Array {
    this.fuel.spend(PRICES.message);
    return this.answer(message);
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

  /** Timers that are set while loading fire at once, since each run starts with none. */
  private loadAndWait(path: string): CallResult {
    this.request(Ask.Load, undefined, this.modules.nameOf(path));
    for (let left = TIMERS_FIRED.afterLoading; ; ) {
      this.runPromiseCallbacks();
      const ending = this.request(Ask.Loaded);
      if (ending.threw || (ending.value && left-- === 0) || !this.fireUnheeded()) return ending;
    }
  }

  private runPromiseCallbacks(): void {
    this.markWork();
    while (!this.exhausted && this.machine.runPromiseCallback()) this.fuel.spend(PRICES.promiseCallback);
    this.markWork();
    if (this.exhausted) throw this.fault ?? this.fuelFault();
  }

  /** As in Node, promise callbacks wait until the code that is running has finished, and that includes the check. */
  readonly catchUp = (): void => {
    try {
      if (!this.fault && this.machine.hasPromiseCallback) this.inside(() => this.runPromiseCallbacks());
    } catch {
      // The fault is kept, and whoever is waiting finds it.
    }
  };

  protected override serve(ask: Ask, target: unknown, operand: unknown, args: unknown[]): unknown {
    if (ask === Ask.Trying && this.isLoading) return this.onTrying(target, operand, args[0]);
    if (ask === Ask.ClearTimer) return this.clearTimer(target);
    if (ask === Ask.SetTimer) return this.setTimer(target, operand);
    if (ask !== Ask.Print) return super.serve(ask, target, operand, args);
    if (this.printsLeft-- > 0 && Array.isArray(target)) this.printer?.(target);
    this.isMuted = this.printsLeft <= 0;
    return !this.isMuted;
  }

  private setTimer(id: unknown, delayMs: unknown): void {
    if (this.clock.timers.length >= PENDING_TIMERS) throw new RangeError(`Over ${PENDING_TIMERS} timers are waiting`);
    // Finding its place takes a step for each timer that waits.
    this.fuel.spend(this.clock.timers.length);
    const fire = (): void => {
      this.timers.delete(id);
      const { value, threw } = this.request(Ask.Fire, undefined, undefined, [id]);
      if (threw) throw value;
    };
    this.timers.set(id, this.clock.setTimer(typeof delayMs === "number" ? delayMs : 0, fire));
  }

  private clearTimer(id: unknown): void {
    this.clock.clearTimer(this.timers.get(id));
    this.timers.delete(id);
  }

  /** The runtime gives a place before each statement that is tried, and none after it. */
  private onTrying(index: unknown, start: unknown, roleNumber: unknown): void {
    if (this.exhausted) return;
    const unused = this.fuel.release();
    if (this.trying && this.stepsLeftByRole.has(this.trying.role)) this.stepsLeftByRole.set(this.trying.role, unused);
    const role = ROLES[typeof roleNumber === "number" ? roleNumber : 0];
    this.trying = typeof index === "number" && typeof start === "number" ? { index, start, role } : undefined;
    // Plain set-up leaves only enough for loading the file again.
    if (this.trying) this.fuel.restrict(this.stepsLeftByRole.get(role) ?? 0.8 * this.machine.steps);
    this.stepsAtLastLook = this.machine.steps;
  }

  /** The runtime is told only when other functions are hooked, not each time a hook is replaced. */
  private updateHooks(): void {
    const { hooks, hookedInside } = this;
    for (const name of hookedInside) {
      if (!hooks.has(name) && hookedInside.delete(name)) this.request(Ask.Hook, undefined, name);
    }
    for (const name of hooks.keys()) {
      if (hookedInside.has(name)) continue;
      hookedInside.add(name);
      const relay: Hook = (args, result, threw) => (hooks.has(name) ? hooks.get(name)?.(args, result, threw) : result);
      this.request(Ask.Hook, relay, name);
    }
  }

  protected override prepare(printer: Printer | undefined): void {
    this.updateHooks();
    if (this.depth > 0) return;
    this.printer = printer;
    this.printsLeft = printer ? PRINTS_PER_CALL : 0;
    if (!printer || !this.isMuted) return;
    this.isMuted = false;
    this.request(Ask.Unmute);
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

  protected inside<T>(job: () => T): T {
    if (this.depth++ === 0) this.fuel.startCall();
    this.stepsAtLastLook = this.machine.steps;
    try {
      if (this.depth > CROSSING_DEPTH) throw new Fault("stack", `${CROSSING_DEPTH}`);
      return job();
    } catch (error) {
      this.fault ??= this.faultOf(error);
      throw this.fault;
    } finally {
      if (--this.depth === 0) {
        this.fuel.endCall();
        this.lastMark = undefined;
        if (!this.fault && this.machine.hasPromiseCallback) queueMicrotask(this.catchUp);
      }
    }
  }

  protected transmit(request: Float64Array): Float64Array {
    this.fuel.spend(PRICES.message);
    const reply = this.machine.send(request);
    if (this.exhausted) throw this.fault ?? this.fuelFault();
    return reply;
  }

  private get exhausted(): boolean {
    return this.fault !== undefined || this.fuel.isEmpty;
  }

  protected override resultOf(reply: unknown[]): CallResult {
    const result = super.resultOf(reply);
    const { value } = result;
    if (result.threw && value instanceof Error && value.message === STACK_OVERFLOW) {
      const location = this.locate(value);
      // With none of the student's code on the stack, it was the parser that overflowed.
      throw new Fault(this.isLoading && !location ? "nesting" : "stack", "", location);
    }
    return result;
  }

  protected override locate(thrown: unknown): Location | undefined {
    return thrown instanceof Error ? this.modules.locate(thrown.stack) : undefined;
  }

  private fuelFault(error?: unknown): Fault {
    const { stack, inBuiltIn } = this.machine.stop ?? {};
    return this.fuel.fault(this.modules.locate(error instanceof JSException ? error.stack : stack, !inBuiltIn));
  }

  private faultOf(error: unknown): Fault {
    if (error instanceof Fault) return error;
    if (error instanceof CannotCross) return new Fault(error.kind);
    // An exception of the engine's own has unwound its stack, and a trap has not.
    this.machine.broken ||= !(error instanceof JSException);
    if (this.machine.stop || this.exhausted) return this.fuelFault(error);
    const location = error instanceof JSException ? this.modules.locate(error.stack) : undefined;
    const { message } = error as Error;
    if (message === "out of memory") return new Fault("memory", `${this.modules.memoryBytes / 2 ** 20}`, location);
    return new Fault(message === STACK_OVERFLOW ? "stack" : "unreadable", "", location);
  }
}
