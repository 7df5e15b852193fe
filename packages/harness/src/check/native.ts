import { types } from "node:util";
import { Script } from "node:vm";
import {
  CheckSide,
  Fault,
  type Hook,
  type Hooks,
  type Program,
  type Session,
  SubjectSide,
  VirtualClock,
} from "@vecgrade/sandbox";
import { useVirtualTime } from "./virtual-time.ts";

const NO_HOOKS: Hooks = Object.create(null);
let activeHooks = NO_HOOKS;
let activeClock = new VirtualClock();
/** Whether `natively` is under way, and so has set a time limit if one is wanted. */
let isWatched = false;

/** The hooks of every library copy that runs outside the sandbox. */
export const nativeHooks: Hooks = new Proxy(NO_HOOKS, { get: (_, name: string) => activeHooks[name] });

/** Hooks hear the subject's calls alone, and not those that a check or a hook makes to the same library. */
function withHooks<T>(hooks: Hooks, job: () => T): T {
  const before = activeHooks;
  activeHooks = hooks;
  try {
    return job();
  } finally {
    activeHooks = before;
  }
}

/** Trusted code in this process. It crosses the same boundary as the sandbox's, so a check cannot tell them apart. */
class NativeSession extends CheckSide implements Session {
  readonly fuel = { peak: 0, used: 0, renew(): void {} };
  private readonly hooks: Hooks = Object.create(null);
  private readonly subject = new SubjectSide((request) => this.answer(request), types.isProxy);

  constructor(
    exports: object,
    private readonly limitMs?: number,
  ) {
    super(new VirtualClock());
    this.subject.exports = exports as Record<string, unknown>;
  }

  get exportNames(): string[] {
    return Object.keys(this.subject.exports);
  }

  intercept(name: string, hook: Hook | undefined): void {
    this.hooks[name] = hook && ((...call) => withHooks(NO_HOOKS, () => hook(...call)));
  }

  /** The subject goes on by itself after an `await`, and its calls must still be heard. */
  override async settled<T>(promise: Promise<T>): Promise<T> {
    activeHooks = this.hooks;
    try {
      return await super.settled(promise);
    } finally {
      activeHooks = NO_HOOKS;
    }
  }

  protected transmit(request: Float64Array): Float64Array {
    return this.subject.answer(request);
  }

  protected inside<T>(job: () => T): T {
    const { depth, limitMs } = this;
    const run = (): T => withHooks(this.hooks, job);
    activeClock = this.clock;
    this.depth++;
    try {
      return limitMs === undefined || isWatched || depth > 0 ? run() : withTimeLimit(limitMs, run);
    } finally {
      this.depth = depth;
    }
  }
}

/**
 * A session on trusted code, such as the reference. Use it inside `natively`, unless the check is async. Then `limitMs`
 * holds for each call, up to its first `await`.
 */
export const nativeSession = (exports: object, limitMs?: number): Session => new NativeSession(exports, limitMs);

/**
 * Runs native sessions, with every clock of this process reading the virtual one.
 * With no `limitMs` they may take for ever, as a debugger needs.
 */
export function natively<T>(job: () => T, limitMs?: number): T {
  const restore = useVirtualTime(() => activeClock);
  isWatched = true;
  try {
    return limitMs === undefined ? job() : withTimeLimit(limitMs, job);
  } finally {
    restore();
    isWatched = false;
    activeHooks = NO_HOOKS;
  }
}

/** Trusted code as a program that can be graded. Unlike the sandbox, it keeps its state from check to check. */
export function nativeProgram(exports: object, limitMs?: number): Program {
  return { run: async (job) => natively(() => job(nativeSession(exports, limitMs)), limitMs) };
}

const JOB = Symbol.for("vecgrade.job");
const script = new Script('globalThis[Symbol.for("vecgrade.job")]()');

/**
 * Runs trusted code that has no meter, such as the reference, and ends it with a fault after `ms`.
 * `node:vm` is no boundary here. It only lends its timer.
 */
function withTimeLimit<T>(ms: number, job: () => T): T {
  Reflect.set(globalThis, JOB, job);
  try {
    return script.runInThisContext({ timeout: Math.ceil(ms), displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Fault("fuel", `${Number((ms / 1000).toPrecision(2))} seconds`);
  }
}
