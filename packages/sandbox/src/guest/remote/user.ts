// The end that uses the module. What it builds depends on the module's shape alone.
import type { AnyFunction } from "../../boundary/protocol.ts";
import { sendSurroundingsAgain, surroundings } from "./surroundings.ts";
import { Twins } from "./twins.ts";
import {
  type CallBack,
  type Inherited,
  keyOf,
  type Member,
  type Message,
  type ModuleShape,
  type Request,
  type Response,
  type Target,
  Wire,
} from "./wire.ts";

export class User extends Wire {
  /** A stand-in for each export. */
  readonly module: Record<string, unknown> = {};
  private readonly instances = new Map<number, object>();
  private readonly known = new Map<object, { id: number; className: string }>();
  /** Whether the next request is the first of a test, and how many have yet to return. */
  private startsTest = false;
  private depth = 0;

  constructor(
    private readonly shape: ModuleShape,
    private readonly send: (request: Request) => Response,
    callOther: CallBack,
  ) {
    super(callOther, new Twins(1));
    for (const name of shape.functions) this.module[name] = (...args: unknown[]) => this.ask(["call", name], args);
    for (const each of shape.classes) this.module[each.name] = this.classFor(each);
    for (const { name, base } of shape.classes) {
      if (base) Object.setPrototypeOf(this.prototypeOf(name), this.prototypeOf(base));
    }
    for (const name of shape.constants) this.module[name] = this.ask(["get", name], []);
  }

  private prototypeOf(className: string): object {
    return (this.module[className] as AnyFunction).prototype;
  }

  startTest(): void {
    this.twins.startTest();
    this.startsTest = true;
  }

  private ask(target: Target, args: unknown[]): unknown {
    // A call that is under way still needs its twins.
    const [startsTest, forgets] = [this.startsTest, this.depth === 0 && this.twins.isFull];
    if (forgets) this.twins.forget();
    this.startsTest = false;
    this.depth++;
    try {
      const send = (message: Message): Response => this.send([target, message, startsTest, forgets]);
      return this.exchange([...surroundings(), ...args], send);
    } catch (error) {
      sendSurroundingsAgain();
      throw error;
    } finally {
      this.depth--;
    }
  }

  private define(target: object, name: string, { name: member, kind, isStatic }: Member): void {
    const user = this;
    const asking = (action: Target[0]) =>
      function (this: object, ...args: unknown[]): unknown {
        return user.ask([action, name, member, isStatic ? undefined : user.idOf(this)], args);
      };
    const access =
      kind === "method" ? { value: asking("call"), writable: true } : { get: asking("get"), set: asking("set") };
    Object.defineProperty(target, keyOf(member), { ...access, configurable: true, enumerable: kind === "field" });
  }

  private classFor({ name, isError, members }: ModuleShape["classes"][number]): object {
    const user = this;
    function StandIn(...args: unknown[]): unknown {
      return Object.setPrototypeOf(user.ask(["new", name], args), new.target.prototype);
    }
    Object.defineProperty(StandIn, "name", { value: name });
    // An error crosses whole, with its fields.
    if (isError) Object.setPrototypeOf(StandIn.prototype, Error.prototype);
    for (const member of isError ? [] : members) {
      if (member.isStatic || member.kind !== "field")
        this.define(member.isStatic ? StandIn : StandIn.prototype, name, member);
    }
    return StandIn;
  }

  protected classOf(object: object): string | undefined {
    return this.known.get(object)?.className;
  }

  protected idOf(instance: object): number {
    return this.known.get(instance)?.id ?? -1;
  }

  protected instanceOf(id: number, className: string): unknown {
    if (!this.instances.has(id)) {
      const instance = Object.create(this.prototypeOf(className));
      const members = this.shape.classes.find(({ name }) => name === className)?.members ?? [];
      for (const member of members)
        if (member.kind === "field" && !member.isStatic) this.define(instance, className, member);
      this.instances.set(id, instance);
      this.known.set(instance, { id, className });
    }
    return this.instances.get(id);
  }

  /** A test may pass in a fake of its own class. */
  protected override inheritedBy(object: object): Inherited[] {
    const at = Object.getPrototypeOf(object);
    if (at === null || at === Object.prototype) return [];
    const members = Object.entries(Object.getOwnPropertyDescriptors(at))
      .filter(([key, { value }]) => key !== "constructor" && (value === undefined || typeof value === "function"))
      .map(([key, { value, get, set }]): Inherited => [key, value, get, set]);
    return [...this.inheritedBy(at), ...members];
  }

  protected override errorClass(className: string): ErrorConstructor | undefined {
    return this.module[className] as ErrorConstructor | undefined;
  }
}
