// Puts a probe on every expression of a student's code, and reads back what passed through them in one run.
import type { AnyNode } from "acorn";
import { readAsset } from "../machine.ts";
import type { Sources } from "../modules.ts";
import type { Program, Session } from "../session.ts";
import type { Patch, Rewrite } from "../source/render.ts";
import { isFunction, type Tree } from "../source/tree.ts";
import { type Binding, Code, type FunctionNode, fieldName, isLoop, patched } from "./code.ts";
import { DUTY, type Log, type Sketch } from "./sorts.ts";

const RECORDER = "__vecgradeRecorder";
const ASK = "__vecgradeAsk";
/** The values that one run may pass through probes. */
const MOST_VALUES = 20_000;
const WRITING_METHODS = [
  "push",
  "pop",
  "shift",
  "unshift",
  "splice",
  "sort",
  "reverse",
  "fill",
  "add",
  "set",
  "delete",
  "clear",
];

export interface Probe {
  code: Code;
  node: AnyNode;
  /** What the trace calls its value, if the trace shows it. */
  label?: string;
  duty: number;
  firstInside: number;
}

/** Whether an expression can be evaluated again with no effect. */
const isPlain = (code: Code, node: AnyNode): boolean =>
  /^(Identifier|PrivateIdentifier|Literal|(This|Member|Binary)Expression)$/.test(node.type) &&
  code.childrenOf(node).every((child) => isPlain(code, child));

/** Writes one file's code with probes in it. They are numbered so that those inside an expression come just before it. */
class Probing {
  constructor(
    private readonly code: Code,
    private readonly probes: Probe[],
  ) {}

  /** Only what is inside a function or is a value is replaced, which leaves the top level as the loader knows it. */
  patchesUnder(node: AnyNode): Patch[] {
    return this.code.childrenOf(node).flatMap((child) => {
      const text = this.write(child);
      return text === undefined ? this.patchesUnder(child) : { start: child.start, end: child.end, text };
    });
  }

  private write(node: AnyNode): string | undefined {
    const { code } = this;
    const parent = code.parentOf(node);
    if (Reflect.get(parent, "body") === node && isFunction(parent)) return this.writeBody(parent as FunctionNode);
    if (Reflect.get(parent, "body") === node && isLoop(parent)) {
      const declaration = Reflect.get(parent, "left") ?? Reflect.get(parent, "init");
      return `{${declaration ? this.seeNames(declaration, 0) : ""}${this.written(node)}}`;
    }
    if (node.type === "VariableDeclaration" && parent.type === "BlockStatement") {
      return `${this.inside(node)};${this.seeNames(node, 0)}`;
    }
    return code.isValue(node) ? this.writeValue(node) : undefined;
  }

  private inside(node: AnyNode): string {
    return patched(this.code.textOf(node), this.patchesUnder(node), node.start);
  }

  private written(node: AnyNode): string {
    return this.code.isValue(node) ? this.writeValue(node) : this.inside(node);
  }

  private see(node: AnyNode, text: string, duty = 0, label?: string, firstInside = this.probes.length): string {
    this.probes.push({ code: this.code, node, label, duty: duty | (label ? DUTY.trace : 0), firstInside });
    return `${RECORDER}.see(${this.probes.length - 1},(${text}))`;
  }

  private seeNames(declaration: AnyNode, duty: number): string {
    const names = this.code.declaredBy(declaration);
    return names
      .map((node) => `${this.see(node, node.name, duty, node.name.startsWith("_") ? undefined : node.name)};`)
      .join("");
  }

  private writeBody(fn: FunctionNode): string {
    const entry = this.seeNames(fn, DUTY.parameter);
    const body = this.written(fn.body);
    const pauses = fn.async || fn.generator;
    if (fn.expression)
      return `(${entry.replaceAll(";", ",")}${pauses ? body : `${RECORDER}.depth++,${RECORDER}.leave(${body})`})`;
    return `{${entry}${pauses ? body : `${RECORDER}.depth++;try${body}finally{${RECORDER}.leave()}`}}`;
  }

  private writeValue(node: AnyNode): string {
    const { code } = this;
    const firstInside = this.probes.length;
    const target =
      node.type === "UpdateExpression" ? node.argument : node.type === "AssignmentExpression" ? node.left : undefined;
    const isRead = target && Reflect.get(node, "operator") !== "=" && isPlain(code, target);
    const before = isRead ? `${this.see(target, this.inside(target), 0, undefined, firstInside)},` : "";
    const duty =
      (/^\+=?$/.test(Reflect.get(node, "operator")) ? DUTY.sum : 0) | (this.isWrittenTo(node) ? DUTY.written : 0);
    const text = this.see(node, before + this.inside(node), duty, this.labelOf(node), firstInside);
    const changed = code.parentOf(node).type === "ExpressionStatement" && this.changedBy(node);
    return changed && isPlain(code, changed)
      ? `${text},${this.see(node, code.textOf(changed), 0, code.textOf(changed))}`
      : text;
  }

  /** What a statement changes, where that is not its value. */
  private changedBy(node: AnyNode): AnyNode | undefined {
    if (node.type === "UpdateExpression") return node.argument;
    if (node.type !== "CallExpression" || !WRITING_METHODS.includes(fieldName(node) ?? "")) return undefined;
    return Reflect.get(node.callee, "object");
  }

  private isWrittenTo(node: AnyNode): boolean {
    const member = this.code.parentOf(node);
    if (member.type !== "MemberExpression" || member.object !== node) return false;
    const user = this.code.parentOf(member);
    if (Reflect.get(user, "callee") === member) return WRITING_METHODS.includes(fieldName(member) ?? "");
    if (user.type === "AssignmentExpression") return user.left === member;
    return (
      user.type === "UpdateExpression" || user.type === "ArrayPattern" || Reflect.get(user, "operator") === "delete"
    );
  }

  private labelOf(node: AnyNode): string | undefined {
    const parent = this.code.parentOf(node);
    if (node.type === "AssignmentExpression" && parent.type !== "ForStatement") return this.code.textOf(node.left);
    if (parent.type === "IfStatement") return "if";
    const isResult =
      parent.type === "ArrowFunctionExpression" ? this.code.nameOf(parent) : parent.type === "ReturnStatement";
    return isResult ? "return" : undefined;
  }
}

/** An undefined, a number that is not finite, or a sum that is text. */
export interface Oddity extends Pick<Probe, "code" | "node"> {
  /** Of its node, and of those inside it, at that moment. */
  values: Map<AnyNode, Sketch>;
}

/** What one run of the probed code did. */
export class Sighting {
  readonly oddities: Oddity[];
  /** The first expression whose value belongs to the caller, and is written to. */
  readonly writer?: Probe;
  readonly traces: { probe: Probe; times: number; first: Sketch[]; last: Sketch }[];
  /** Whether the run was too long, and was ended early. */
  readonly wasStopped: boolean;
  /** How many values passed through probes. */
  readonly size: number;
  private readonly sorts = new Map<unknown, number>();
  private readonly firstValues: Map<Binding | undefined, Sketch>;
  /** For each node with a probe at or under it, whether one fired. */
  private readonly fired = new Map<AnyNode, boolean>();

  constructor(
    readonly files: Code[],
    probes: Probe[],
    log: Log,
  ) {
    for (const [index, { code, node }] of probes.entries()) {
      const sort = log.sorts[index] ?? 0;
      for (const key of [node, code.bindingOf(node)]) if (key) this.sorts.set(key, sort | this.sortOf(key));
      for (const at of code.outwardFrom(node)) this.fired.set(at, sort > 0 || !!this.fired.get(at));
    }
    this.oddities = log.oddities.map(([index, sketches]) => {
      const { code, node, firstInside } = probes[index];
      const values = sketches.flatMap((sketch, i) => (sketch ? [[probes[firstInside + i].node, sketch] as const] : []));
      return { code, node, values: new Map(values) };
    });
    this.writer = probes[log.writer ?? -1];
    this.traces = log.traces.map(([index, times, first, last]) => ({ probe: probes[index], times, first, last }));
    this.firstValues = new Map(this.traces.map(({ probe, first }) => [probe.code.bindingOf(probe.node), first[0]]));
    this.size = MOST_VALUES - log.left;
    this.wasStopped = log.left < 0;
  }

  /** The bits of `SORT` for all that an expression or a variable has been. */
  sortOf(of: AnyNode | Binding): number {
    return this.sorts.get(of) ?? 0;
  }

  firstValueOf(variable: Binding): Sketch | undefined {
    return this.firstValues.get(variable);
  }

  hasRun(node: AnyNode): boolean {
    return this.fired.get(node) ?? false;
  }

  /** False if a node is known not to have run. */
  mayHaveRun(node: AnyNode): boolean {
    return this.fired.get(node) ?? true;
  }
}

/** The probes in the files of one submission. */
export class Probes {
  private readonly probes: Probe[] = [];
  private readonly rewritten = new Map<string, { code: Code; rewrite: Rewrite }>();

  /** A file that `isGiven` is not the student's, and gets none. */
  constructor(
    private readonly sources: Sources,
    private readonly isGiven = (_file: string): boolean => false,
  ) {}

  readonly rewrite: Sources["rewrite"] = (tree) => {
    if (this.isGiven(tree.file)) return { patches: [] };
    const file = this.rewritten.get(tree.file) ?? this.add(tree);
    this.rewritten.set(tree.file, file);
    return file.rewrite;
  };

  /** Those that have been loaded. */
  get files(): Code[] {
    return [...this.rewritten.values()].map(({ code }) => code);
  }

  /**
   * `program` was loaded with this `rewrite`. `onEnd` hears what each of its runs did, unless a limit ended it.
   * `restart` forgets what the current run has done so far.
   */
  watching(program: Program, onEnd: (sighting: Sighting) => void): Program & { restart(): void } {
    let current: Session | undefined;
    const restart = (): unknown => current?.call(ASK, [MOST_VALUES]);
    const watch = async <T>(session: Session, job: (session: Session) => T | Promise<T>): Promise<T> => {
      current = session;
      restart();
      const result = await job(session);
      if (!session.fault) onEnd(new Sighting(this.files, this.probes, JSON.parse(`${session.call(ASK, []).value}`)));
      return result;
    };
    return { restart, run: (job, ...limits) => program.run((session) => watch(session, job), ...limits) };
  }

  private add(tree: Tree): { code: Code; rewrite: Rewrite } {
    const code = new Code(tree, this.sources.files[tree.file]);
    const first = this.probes.length;
    const patches = new Probing(code, this.probes).patchesUnder(tree.program);
    const table = this.probes.slice(first).map(({ duty, firstInside }) => [duty, firstInside]);
    const prelude = `var ${RECORDER} = globalThis.${RECORDER} ??= (() => { ${readAsset("recorder.js")}; return recorder.start(); })();
      ${RECORDER}.add(${first}, ${JSON.stringify(table)});
      export function ${ASK}(limit) { return limit ? ${RECORDER}.begin(limit) : JSON.stringify(${RECORDER}.log()); }`;
    return { code, rewrite: { patches, prelude } };
  }
}
