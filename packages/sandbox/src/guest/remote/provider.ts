// The end that holds the module. It does only what the module's shape lists, whatever it is asked.
import type { AnyFunction } from "../../boundary/protocol.ts";
import { type CallBack, keyOf, type ModuleShape, type Request, type Response, Wire } from "./wire.ts";

// Where an error was thrown is not for the other side to know.
Error.stackTraceLimit = 0;

export class Provider extends Wire {
  private readonly instances: object[] = [];
  private readonly ids = new Map<object, number>();

  constructor(
    private readonly shape: ModuleShape,
    private readonly module: Record<string, AnyFunction>,
    callOther: CallBack,
  ) {
    super(callOther);
  }

  answer(request: Request): Response {
    return this.respond(request.args, (args) => this.perform(request, args));
  }

  private perform({ action, name, member, self }: Request, args: unknown[]): unknown {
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

  /** A bundle may hold a second copy of a class, under its name with an underscore or a number added. */
  protected classOf(object: object): string | undefined {
    for (let at = Object.getPrototypeOf(object); at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
      const isIt = ({ name }: { name: string }): boolean =>
        at === this.module[name].prototype ||
        new RegExp(`^_?${name.replaceAll("$", "\\$")}\\d*$`).test(at.constructor.name);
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

  protected errorClass(): undefined {
    return undefined;
  }
}
