// The runtime inside the sandbox. The host trusts nothing that it says beyond "the submission produced this value".

import { type AnyFunction, Ask, Reply, RUNTIME } from "../boundary/protocol.ts";
import { SubjectSide } from "../boundary/subject-side.ts";
import { timersOn } from "../clock.ts";
import { exportsOf, type Hook, type Hooks, interceptable } from "../library.ts";
import { INBOX_CELLS, PRINT_SIZE } from "../limits.ts";
import { useEnglishOrder } from "./collation.ts";
import { intl, makeConsole, makePerformance, makeProcess, nodeModule } from "./globals.ts";
import { noteSelfReading } from "./self-reading.ts";

const Tape = Float64Array;
const readClock = Date.now;

class Runtime extends SubjectSide {
  private readonly hooks: Hooks = Object.create(null);
  private readonly timers = new Map<number, () => void>();
  private timerCount = 0;
  private isMuted = false;
  /** How loading ended, as a reply. Until it has, this one says nothing. */
  private loaded: unknown[] = [undefined, Reply.Returned, false];

  /** What generated code reaches through the global. */
  readonly shown = {
    modules: Object.create(null) as Record<string, object>,
    nodeModule,
    trying: (...place: number[]): void => void this.ask([undefined, Ask.Trying, place[0], place[1], place[2]]),
  };

  readonly print = (values: unknown[]): void => {
    if (this.isMuted) return;
    try {
      this.isMuted = !this.askWithCopies([undefined, Ask.Print, values], PRINT_SIZE);
    } catch {
      this.isMuted = !this.askWithCopies([undefined, Ask.Print, ["(too large to show)"]], PRINT_SIZE);
    }
  };

  /** The host keeps the clock, so that its timers and ours fire in one order. */
  readonly schedule = (delayMs: number, fire: () => void): (() => void) => {
    const id = ++this.timerCount;
    this.ask([undefined, Ask.SetTimer, id, delayMs]);
    this.timers.set(id, fire);
    return () => void (this.timers.delete(id) && this.ask([undefined, Ask.ClearTimer, id]));
  };

  private keepExports(module: Record<string, unknown>): void {
    this.exports = exportsOf(module);
    this.shown.trying = () => {};
    const reply: unknown[] = [undefined, Reply.Returned, true];
    for (const name in this.exports) {
      reply[reply.length] = name;
      reply[reply.length] = typeof this.exports[name] === "function" ? this.exports[name] : undefined;
    }
    this.loaded = reply;
  }

  protected override perform(ask: Ask, target: AnyFunction, name: string, args: unknown[]): unknown[] {
    if (ask < Ask.Provide) return super.perform(ask, target, name, args);
    const { modules } = this.shown;
    switch (ask) {
      case Ask.Provide:
        modules[name] = interceptable(modules[name], this.hooks);
        return [undefined, Reply.Returned, Object.keys(modules[name])];
      case Ask.Load:
        import(name)
          .then((module) => this.keepExports(module))
          .then(undefined, (error) => (this.loaded = [undefined, Reply.Threw, error]));
        break;
      case Ask.Loaded:
        this.isMuted = false;
        return this.loaded;
      case Ask.Hook:
        this.hooks[name] = target as Hook | undefined;
        break;
      case Ask.MarkWork:
        // Reading the clock is the cheapest way to let the host note the fuel.
        this.markWork = readClock;
        break;
      case Ask.Unmute:
        this.isMuted = false;
        break;
      default: {
        const fire = this.timers.get(args[0] as number);
        this.timers.delete(args[0] as number);
        fire?.();
      }
    }
    return [undefined, Reply.Returned];
  }
}

/** The host writes a short message straight into this, and passes a longer one as a buffer. */
const inbox = new Tape(INBOX_CELLS);
type Delivery = Float64Array | ArrayBuffer;

/** A proxy can look like plain data, and only its maker knows otherwise. Returns the test for one. */
function noteProxies(): (object: object) => boolean {
  const proxies = new WeakSet<object>();
  globalThis.Proxy = new Proxy(Proxy, {
    construct(maker, args): object {
      const proxy = new maker(args[0], args[1]);
      proxies.add(proxy);
      return proxy;
    },
  });
  return (object) => proxies.has(object);
}

/** Sets up the globals. Returns the function through which the host makes its requests, and two arrays that it shares. */
export function start(host: (message: Float64Array) => Delivery): unknown[] {
  const selfReading = noteSelfReading();
  const runtime = new Runtime((request) => {
    const reply = host(request);
    return reply === inbox ? inbox : new Tape(reply as ArrayBuffer);
  }, noteProxies());
  const performance = makePerformance();
  const process = makeProcess(runtime.print);
  const timers = timersOn(runtime.schedule);
  const { setTimeout } = timers as typeof globalThis;
  const wait = (ms: number, value: unknown): Promise<unknown> => new Promise((done) => setTimeout(done, ms, value));
  Object.assign(runtime.shown.modules, {
    "node:perf_hooks": { performance },
    "node:process": process,
    "node:timers": timers,
    "node:timers/promises": { setTimeout: wait, setImmediate: (value: unknown) => wait(0, value) },
  });
  const globals = { console: makeConsole(runtime.print), performance, process, Intl: intl, global: globalThis };
  Object.assign(globalThis, globals, timers);
  useEnglishOrder(intl);
  Object.defineProperty(globalThis, RUNTIME, { value: runtime.shown });
  return [
    (request: Delivery) => runtime.answer(request === inbox ? inbox : new Tape(request as ArrayBuffer)),
    inbox,
    selfReading,
  ];
}
