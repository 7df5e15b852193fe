// The globals of a test file. The answer has its own, so what a test replaces here is replaced there too.
import type { AnyFunction, ExpectLibrary, Session } from "@vecgrade/sandbox";

/** Returns the way to undo it, which acts only once. */
function replace(object: object, key: string, value: unknown): () => void {
  const before = Reflect.getOwnPropertyDescriptor(object, key);
  let isReplaced = Reflect.defineProperty(object, key, {
    value,
    writable: true,
    configurable: true,
    enumerable: before?.enumerable ?? true,
  });
  return () => {
    if (isReplaced) before ? Reflect.defineProperty(object, key, before) : Reflect.deleteProperty(object, key);
    isReplaced = false;
  };
}

function undoAll(undoings: (() => void)[]): void {
  for (const undo of undoings.splice(0).reverse()) undo();
}

const isBuiltIn = (object: object): boolean => {
  const type = typeof object === "function" ? object : Object.hasOwn(object, "constructor") && object.constructor;
  return object === JSON || (!!type && Reflect.get(globalThis, type.name) === type);
};

export class TestGlobals {
  readonly shown: Record<string, object>;
  /** Each object that stands for one of the answer's globals, with our own behind it and the way to the answer's. */
  private readonly pairs = new Map<object, { ours: object; theirs(): object }>();
  /** The ways to undo what is replaced here by a spy, here by a stub, and in the answer by a stub. */
  private readonly spied: (() => void)[] = [];
  private readonly stubbed: (() => void)[] = [];
  private readonly stubbedInside: (() => void)[] = [];
  private readonly spiesOutside: { mockRestore(): void }[] = [];

  constructor(
    private readonly session: Session,
    private readonly spies: ExpectLibrary["spies"],
    private readonly refuse: (feature: string) => never,
  ) {
    const theirs = (name: string) => (): object => session.global(name);
    // What a hidden test prints must not be seen.
    const silent = Object.fromEntries(Object.keys(console).map((name) => [name, (): void => {}]));
    const nextTick = (callback: AnyFunction, ...args: unknown[]): void =>
      void session.idle().then(() => callback(...args));
    const env = this.paired({}, () => Reflect.get(session.global("process"), "env"));
    const global = this.paired(globalThis, theirs("globalThis"));
    this.shown = {
      ...{ global, globalThis: global, process: { env, nextTick, hrtime: process.hrtime, cwd: process.cwd } },
      console: this.paired(silent, theirs("console")),
      Math: this.paired(Math, theirs("Math")),
    };
    this.pairs.set(performance, { ours: performance, theirs: theirs("performance") });
    this.pairs.set(Date, { ours: Date, theirs: theirs("Date") });
  }

  /** The part of `vi` that deals with globals. */
  get tools(): Record<string, AnyFunction> {
    const unstub = (): void => [this.stubbed, this.stubbedInside].forEach(undoAll);
    return {
      spyOn: (object, key, access) => this.spyOn(object as object, key as string, access),
      restoreAllMocks: () => undoAll(this.spied) ?? this.spies.restoreAllMocks(),
      stubGlobal: (name, value) => void Reflect.set(this.shown.global, name as string, value),
      stubEnv: (name, value) => void Reflect.set(Reflect.get(this.shown.process, "env"), name as string, value),
      unstubAllGlobals: unstub,
      unstubAllEnvs: unstub,
    };
  }

  /** Leaves this process as it was found. */
  close(): void {
    undoAll(this.spied);
    undoAll(this.stubbed);
    for (const spy of this.spiesOutside) spy.mockRestore();
  }

  private paired(ours: object, theirs: () => object): object {
    const stub = (key: string, value: unknown): true => {
      this.stubbed.push(replace(ours, key, value));
      this.stubbedInside.push(replace(theirs(), key, value));
      return true;
    };
    const shown = new Proxy(ours, {
      get: (_, key: string) => (ours === globalThis && this.shown[key]) || Reflect.get(ours, key),
      set: (_, key: string, value) => stub(key, value),
      deleteProperty: (_, key: string) => stub(key, undefined),
    });
    this.pairs.set(shown, { ours, theirs });
    return shown;
  }

  private spyOn(object: object, key: string, access: unknown): unknown {
    const pair = this.pairs.get(object);
    const isTheirs = this.session.isStandIn(object);
    // The answer has its own, so such a spy would never be called.
    if (!pair && !isTheirs && isBuiltIn(object)) this.refuse(`a spy on the built-in ${key}`);
    const spy = this.spies.spyOn((pair?.theirs() ?? object) as never, key as never, access as never);
    if (!pair) {
      // It may be on something that outlives the run, such as one of Node's modules.
      if (!isTheirs) this.spiesOutside.unshift(spy);
      return spy;
    }
    const undo = replace(pair.ours, key, spy);
    this.spied.push(undo);
    const { mockRestore } = spy;
    return Object.assign(spy, { mockRestore: () => undo() ?? mockRestore() });
  }
}
