// What the edits that have been tried say of the rest: some statements have no bearing on the failure.
import { isDeepStrictEqual } from "node:util";
import type { SyntaxNode } from "@vecgrade/sandbox";
import type { Edit } from "@vecgrade/sandbox/edits";
import { compare } from "../check/compare.ts";
import type { Case } from "../check/trial.ts";

/**
 * What an edit did to the wrong part of a result. Almost any edit that reaches a fraction moves it, so "same fraction"
 * says far more than "same".
 */
export type Effect = "passes" | "changed" | "same fraction" | "same" | "unknown";

/** A statement is left alone after this many edits of it have had one of those two effects, and none has done more. */
const ENOUGH = { "same fraction": 4, same: 8 };
/** An edit up to this cost is tried even so, unless a fraction has shown that its statement has no bearing. */
const LIKELY = 1.65;

/** How a case that still fails differs from the same case before the edit. */
export function effectOn({ observation, expected }: Case, edited: Case): Effect {
  const [before, after] = [observation.outcome, edited.observation.outcome];
  if (before.kind === "threw") return after.kind === "threw" && after.error === before.error ? "same" : "changed";
  if (before.kind !== "observed" || after.kind !== "observed") return "unknown";
  const [was, is] = [before, after].map(({ value }) => compare(value, expected).difference);
  if (!was) return "unknown";
  if (!isDeepStrictEqual(was, is)) return "changed";
  return Number.isFinite(was.actual) && !Number.isInteger(was.actual) ? "same fraction" : "same";
}

export class Bearings {
  private readonly statements = new Map<SyntaxNode, SyntaxNode>();
  private readonly effects = new Map<SyntaxNode, Partial<Record<Effect, number>>>();

  note(edit: Edit, effect: Effect): void {
    const counts = this.effectsAt(edit);
    counts[effect] = (counts[effect] ?? 0) + 1;
  }

  isWorthTrying(edit: Edit): boolean {
    const { passes, changed, same = 0, "same fraction": unmoved = 0 } = this.effectsAt(edit);
    if (passes || changed) return true;
    return unmoved < ENOUGH["same fraction"] && (same < ENOUGH.same || edit.cost <= LIKELY);
  }

  private effectsAt({ code, changes: [{ node }] }: Edit): Partial<Record<Effect, number>> {
    const statement =
      this.statements.get(node) ??
      code.outwardFrom(node).find(({ type }) => /Statement$|Declarator$/.test(type)) ??
      node;
    const counts = this.effects.get(statement) ?? {};
    this.statements.set(node, statement);
    this.effects.set(statement, counts);
    return counts;
  }
}
