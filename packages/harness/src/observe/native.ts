import { type CallResult, copy, Fault, type Hooks, type Program, type Session } from "@vecgrade/sandbox";
import { withClock } from "./native-clock.ts";
import { withTimeLimit } from "./time-limit.ts";

const NO_HOOKS: Hooks = Object.create(null);
let activeHooks = NO_HOOKS;
let activeClock = { ms: 0 };

/** The hooks of every library copy that runs outside the sandbox. */
export const nativeHooks: Hooks = new Proxy(NO_HOOKS, { get: (_, name: string) => activeHooks[name] });

function readClock(): number {
  activeClock.ms += 0.001;
  return activeClock.ms;
}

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
  const clock = { ms: 5000 };
  function exported(name: string): (...args: unknown[]) => unknown {
    const fn: unknown = Reflect.get(exports, name);
    if (typeof fn !== "function") throw new Fault("missing-export", name);
    return fn as (...args: unknown[]) => unknown;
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

/** Runs native sessions on the virtual clock. With no `limitMs` they may take for ever, as a debugger needs. */
export function natively<T>(job: () => T, limitMs?: number): T {
  try {
    return withClock(readClock, () => (limitMs === undefined ? job() : withTimeLimit(limitMs, job)));
  } finally {
    activeHooks = NO_HOOKS;
  }
}

/** Trusted code as a program that can be graded. Unlike the sandbox, it keeps its state from check to check. */
export function nativeProgram(exports: object, limitMs?: number): Program {
  return { run: async (job) => natively(() => job(nativeSession(exports)), limitMs) };
}
