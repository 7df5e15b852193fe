import { Script } from "node:vm";
import {
  type AnyFunction,
  type CallResult,
  copy,
  Fault,
  type Hooks,
  hrtimeOn,
  type Program,
  type Session,
  VirtualClock,
} from "@vecgrade/sandbox";

const NO_HOOKS: Hooks = Object.create(null);
let activeHooks = NO_HOOKS;
let activeClock = new VirtualClock();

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

/** Nothing waits for a promise, so its failure must not end the process. */
export function unawaited(value: unknown): unknown {
  if (value instanceof Promise) value.catch(() => {});
  return value;
}

/** A session on trusted code in this process, such as the reference. Use it inside `natively`. */
export function nativeSession(exports: object): Session {
  const hooks: Hooks = Object.create(null);
  const clock = new VirtualClock();
  function exported(name: string): AnyFunction {
    const fn = Reflect.get(exports, name);
    if (typeof fn !== "function") throw new Fault("missing-export", name);
    return fn;
  }
  return {
    fuel: { peak: 0, used: 0 },
    call(name, given): CallResult {
      const fn = exported(name);
      const args = copy(given);
      activeClock = clock;
      try {
        return { value: unawaited(withHooks(hooks, () => fn(...args))), threw: false, args };
      } catch (value) {
        return { value, threw: true, args };
      }
    },
    sourceOf: (name) => exported(name).toString(),
    intercept(name, hook): void {
      hooks[name] = hook && ((...call) => withHooks(NO_HOOKS, () => hook(...call)));
    },
    advanceClock(ms): void {
      clock.ms += ms;
    },
  };
}

/**
 * Runs native sessions, with every clock of this process reading the virtual one.
 * With no `limitMs` they may take for ever, as a debugger needs.
 */
export function natively<T>(job: () => T, limitMs?: number): T {
  const real = { Date, hrtime: process.hrtime };
  const now = (): number => activeClock.read();
  const wholeMs = (): number => Math.floor(now());

  performance.now = now;
  process.hrtime = hrtimeOn(now);
  globalThis.Date = new Proxy(Date, {
    get: (date, name) => (name === "now" ? wholeMs : Reflect.get(date, name)),
    construct: (date, args) => Reflect.construct(date, args.length > 0 ? args : [wholeMs()]),
  });
  try {
    return limitMs === undefined ? job() : withTimeLimit(limitMs, job);
  } finally {
    Reflect.deleteProperty(performance, "now");
    process.hrtime = real.hrtime;
    globalThis.Date = real.Date;
    activeHooks = NO_HOOKS;
  }
}

/** Trusted code as a program that can be graded. Unlike the sandbox, it keeps its state from check to check. */
export function nativeProgram(exports: object, limitMs?: number): Program {
  return { run: async (job) => natively(() => job(nativeSession(exports)), limitMs) };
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
