// Mutant schemata: many edits of a file are compiled into one program, with a switch that picks one for each run.
import type { AnyNode } from "acorn";
import type { Allowance } from "../meter.ts";
import type { Sources } from "../modules.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Program } from "../session.ts";
import type { Patch, Rewrite } from "../source/render.ts";
import { isFunction } from "../source/tree.ts";
import { type Code, isLoop, patched } from "./code.ts";
import type { Edit } from "./edit.ts";

const SWITCH = "__vecgradeSwitch";
const ON = "__vecgradeOn";
const SELECT = "__vecgradeSelect";
/** Reaching the fuel's limit costs a new machine, so loops count their turns and throw. */
const GUARD = `if(--${SWITCH}.turns<0)throw 0;`;
const PRELUDE = `var ${SWITCH} = globalThis.${SWITCH} ??= { on: [], turns: Infinity }, ${ON} = ${SWITCH}.on;
  export function ${SELECT}(turns, ...pairs) {
    ${SWITCH}.turns = turns;
    for (let i = 0; i < pairs.length; i += 2) ${ON}[pairs[i]] = pairs[i + 1];
  }`;

/** Each variant repeats its host, so an edit in a longer one is loaded by itself. */
const LONGEST_HOST = 4000;

/** Where a submission is loaded from, and what pays for it. */
export interface Loader {
  sandbox: Sandbox;
  sources: Sources;
  entry: string;
  allowance?: Allowance;
}

/** Loads the submission with one edit written into it. Throws a `Fault` if that does not load. */
export function loadEdited({ sandbox, sources, entry, allowance }: Loader, { code, changes }: Edit): Promise<Program> {
  const rewrite: Sources["rewrite"] = ({ file }) => ({ patches: file === code.tree.file ? changes : [] });
  return sandbox.load({ ...sources, rewrite }, entry, allowance);
}

/** The smallest expression, statement or block around a node that can be swapped whole while the code runs. */
function hostOf(code: Code, node: AnyNode): AnyNode | undefined {
  const around = code.outwardFrom(node);
  const host = around.find((at) => {
    if (code.isValue(at)) return !code.isOperand(at);
    return at.type.endsWith("Statement") && code.parentOf(at).type !== "LabeledStatement";
  });
  if (host && host.end - host.start > LONGEST_HOST) return undefined;
  // What is outside any function has already run when the switch is set.
  return host && around.slice(around.indexOf(host)).some(isFunction) ? host : undefined;
}

interface Host {
  number: number;
  variants: string[];
}

/** A choice among variants that takes few comparisons. They are numbered from `from` + 1. */
function choice(on: string, variants: string[], isValue: boolean, from = 0): string {
  if (variants.length === 1) return isValue ? `(${variants[0]})` : `{${variants[0]}}`;
  const half = variants.length >> 1;
  const [low, high] = [
    choice(on, variants.slice(0, half), isValue, from),
    choice(on, variants.slice(half), isValue, from + half),
  ];
  return isValue ? `(${on}>${from + half}?${high}:${low})` : `{if(${on}>${from + half})${high}else${low}}`;
}

export class Switchboard {
  private readonly hosts = new Map<AnyNode, Host>();
  /** For each edit, its hosts' numbers, each followed by the number of its variant there. */
  private readonly settings = new Map<Edit, number[]>();
  private program?: Promise<Program>;

  constructor(
    private readonly loader: Loader,
    edits: Edit[],
  ) {
    for (const edit of edits) this.add(edit);
  }

  has(edit: Edit): boolean {
    return this.settings.has(edit);
  }

  /**
   * The program with one edit switched on, or with none. A run throws once its loops have made `turns` turns in all.
   * An edit that no switch can reach is loaded by itself.
   */
  async with(edit: Edit | undefined, turns = Number.POSITIVE_INFINITY): Promise<Program> {
    if (edit && !this.has(edit)) return loadEdited(this.loader, edit);
    this.program ??= this.load();
    const program = await this.program;
    const setting = (edit && this.settings.get(edit)) ?? [];
    return {
      run: (job, ...limits) =>
        program.run(
          (session) => {
            session.call(SELECT, [turns, ...setting]);
            return job(session);
          },
          ...limits,
        ),
    };
  }

  private add(edit: Edit): void {
    const { code, changes } = edit;
    const nodes = changes.map(({ node, within = node }) => hostOf(code, within));
    if (!nodes.every((node) => node !== undefined)) return;
    const setting = [...new Set(nodes)].flatMap((node) => {
      const host = this.hosts.get(node) ?? { number: this.hosts.size, variants: [] };
      this.hosts.set(node, host);
      const inside = changes.filter(({ start, end }) => node.start <= start && end <= node.end);
      return [host.number, host.variants.push(patched(code.textOf(node), inside, node.start))];
    });
    this.settings.set(edit, setting);
  }

  private load(): Promise<Program> {
    const { sandbox, sources, entry, allowance } = this.loader;
    const files = new Map([...this.settings.keys()].map(({ code }) => [code.tree.file, code]));
    const rewrite = ({ file }: { file: string }): Rewrite => {
      const code = files.get(file);
      return { prelude: PRELUDE, patches: code ? this.patchesUnder(code, code.tree.program) : [] };
    };
    return sandbox.load({ ...sources, rewrite }, entry, allowance);
  }

  private patchesUnder(code: Code, parent: AnyNode): Patch[] {
    return code.childrenOf(parent).flatMap((node) => {
      const patches = this.patchesUnder(code, node);
      const host = this.hosts.get(node);
      const isLoopBody = isLoop(parent) && Reflect.get(parent, "body") === node;
      if (!host && !isLoopBody) return patches;
      let text = patched(code.textOf(node), patches, node.start);
      if (host) {
        const [on, isValue] = [`${ON}[${host.number}]`, code.isValue(node)];
        const variant = choice(on, host.variants, isValue);
        const lead = code.startsStatement(node) ? `${SWITCH}&&` : "";
        text = isValue ? `${lead}(${on}?${variant}:(${text}))` : `{if(${on})${variant}else{${text}}}`;
      }
      return { start: node.start, end: node.end, text: isLoopBody ? `{${GUARD}${text}}` : text };
    });
  }
}
