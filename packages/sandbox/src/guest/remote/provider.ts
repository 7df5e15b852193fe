// The end that holds the module. It does only what the module's shape lists, whatever it is asked.
import type { AnyFunction } from "../../boundary/protocol.ts";
import { surroundWith } from "./surroundings.ts";
import { Twins } from "./twins.ts";
import { type CallBack, keyOf, type ModuleShape, type Request, type Response, type Target, Wire } from "./wire.ts";

export { followTheTests } from "./surroundings.ts";

/** The engine's own errors of these types quote the code, so those that code has made are noted. */
const QUOTING = [TypeError, ReferenceError];
const deliberate = new WeakSet<object>();

/** Keeps errors from telling the other side of the module's source. Call it before that is loaded. */
export function maskErrors(): void {
  Error.stackTraceLimit = 0;
  function construct(type: TypeErrorConstructor, args: unknown[], newTarget: object = type): object {
    const error = Reflect.construct(type, args, newTarget as AnyFunction);
    deliberate.add(error);
    return error;
  }
  for (const type of QUOTING) {
    Reflect.set(globalThis, type.name, new Proxy(type, { construct, apply: (_, __, args) => construct(type, args) }));
  }
}

export class Provider extends Wire {
  private readonly module: Record<string, AnyFunction>;
  private readonly instances: object[] = [];
  private readonly ids = new Map<object, number>();

  constructor(
    private readonly shape: ModuleShape,
    private readonly given: Record<string, AnyFunction>,
    version: object | undefined,
    callOther: CallBack,
  ) {
    super(callOther, new Twins(-1));
    this.module = { ...given, ...version };
  }

  answer(request: Request): Response {
    // Whatever is left in an argument is copied back to the host.
    const [target, message, startsTest, forgets] = request.splice(0) as Request;
    if (forgets) this.twins.forget();
    if (startsTest) this.twins.startTest();
    return this.respond(message, (values) => this.perform(target, surroundWith(values)));
  }

  private perform([action, name, member, self]: Target, args: unknown[]): unknown {
    const { functions, constants, classes } = this.shape;
    const exported = this.module[name];
    if (functions.includes(name)) return exported(...args);
    if (constants.includes(name)) return exported;
    const owner = classes.find((each) => each.name === name);
    if (owner && action === "new") return Reflect.construct(exported, args);
    const listed = owner?.members.find((each) => each.name === member && each.isStatic === (self === undefined));
    const target = self === undefined ? exported : this.instanceOf(self);
    if (!listed || !target) throw new TypeError("The tested code has no such name");
    const key = keyOf(listed.name);
    if (listed.kind === "method") return Reflect.get(target, key).apply(target, args);
    if (action !== "set") return Reflect.get(target, key);
    if (!Reflect.set(target, key, args[0])) throw new TypeError(`${listed.name} cannot be set`);
  }

  /** A version that replaces a class may still make instances of the given one. */
  protected classOf(object: object): string | undefined {
    for (let at = Object.getPrototypeOf(object); at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
      const isIt = ({ name }: { name: string }): boolean =>
        at === this.module[name].prototype || at === this.given[name].prototype;
      const found = this.shape.classes.find(isIt);
      if (found) return found.name;
    }
  }

  protected idOf(instance: object): number {
    if (!this.ids.has(instance)) this.ids.set(instance, this.instances.push(instance) - 1);
    return this.ids.get(instance) as number;
  }

  protected instanceOf(id: number): object | undefined {
    return Number.isInteger(id) ? this.instances[id] : undefined;
  }

  protected override messageOf(error: Error): string {
    const isEngines = QUOTING.some((type) => error instanceof type) && !deliberate.has(error);
    return isEngines ? "The tested code could not use a value" : error.message;
  }
}
