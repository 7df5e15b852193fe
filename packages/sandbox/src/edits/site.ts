import type { AnyNode } from "acorn";
import type { Binding, Code } from "./code.ts";
import { type Change, type Edit, type EditKind, replacing } from "./edit.ts";
import type { Sighting } from "./probes.ts";
import { ARRAY, NUMBER, SORT } from "./sorts.ts";

/** The nearest variables are the likeliest, and a long file must not make the search long. */
export const MOST_VARIABLES = 14;

export const isCompatible = (a: number, b: number): boolean =>
  (a & b & ~SORT.nothing) > 0 || (!!(a & NUMBER) && !!(b & NUMBER));

/** What the failing example suggests. */
export interface Hints {
  /** Values that the code may have misspelt. */
  constants: unknown[];
  /** A wrong number in the result. */
  gap?: [actual: number, expected: number];
}

/** One node that ran, and the edits that are made of it. */
export class Site {
  readonly edits: Edit[] = [];
  readonly sort: number;
  readonly text: string;
  readonly parent: AnyNode;

  constructor(
    readonly code: Code,
    readonly node: AnyNode,
    readonly sighting: Sighting,
    readonly hints: Hints,
  ) {
    this.sort = sighting.sortOf(node);
    this.text = code.textOf(node);
    this.parent = code.parentOf(node);
  }

  add(kind: EditKind, cost: number, changes: Change[]): void {
    for (const change of changes) this.edits.push({ code: this.code, kind, cost, changes: [change] });
  }

  /** Puts each text in the node's place, with brackets where it needs them. */
  become(kind: EditKind, cost: number, texts: string[]): void {
    const isLoose = (text: string): boolean => /^[-!\d]|^[^([]* |[)\]] [^(]*$/.test(text) && !/^\d[\d.]*$/.test(text);
    const needsBrackets = (text: string): boolean =>
      this.code.isOperand(this.node) &&
      (isLoose(text) || (/^\d/.test(text) && this.parent.type === "MemberExpression"));
    const changed = texts.filter((text) => text !== this.text);
    this.add(
      kind,
      cost,
      changed.map((text) => replacing(this.node, needsBrackets(text) ? `(${text})` : text)),
    );
  }

  variables(sort: number): Binding[] {
    const isIndex = Reflect.get(this.parent, "property") === this.node;
    const fits = (binding: Binding): boolean => {
      const own = this.sighting.sortOf(binding);
      return isCompatible(own, sort) && !(isIndex && own & SORT.fraction) && binding.name !== "_";
    };
    return this.code.bindingsAt(this.node).filter(fits).slice(0, MOST_VARIABLES);
  }

  names(sort: number): string[] {
    return this.variables(sort).map(({ name }) => name);
  }

  lengths(): string[] {
    const lengths = this.names(ARRAY | SORT.text).map((name) => `${name}.length`);
    return [...lengths, ...this.names(SORT.matrix).map((name) => `${name}[0].length`)];
  }
}
