// The edits that a repair tries. They are made only where a failing run went, and only of the sorts that it saw there.
import type { AnyNode } from "acorn";
import type { Edit, EditKind } from "./edit.ts";
import { isFutile } from "./futile.ts";
import { addStep } from "./missing-steps.ts";
import { editableNodes, mutationsOf } from "./mutations.ts";
import { PITFALLS } from "./pitfalls/index.ts";
import type { Sighting } from "./probes.ts";
import { type Hints, Site } from "./site.ts";
import { changeOperator, dropPart, reorder } from "./structure-edits.ts";
import { changeConstant, changeQuantity, changeVariable, MOST_CONSTANTS } from "./value-edits.ts";

const MOST_REPEATS = 4;
const UNDOS = Object.entries(PITFALLS);

function editsAt(site: Site): Edit[] {
  const { code, node, parent, sighting } = site;
  for (const [kind, undo] of UNDOS) site.add(kind as EditKind, 0.6, undo(code, node, sighting));
  for (const { kind, changes } of mutationsOf(code, node)) {
    if (typeof Reflect.get(node, "value") !== "number") site.add(kind, kind === "statement" ? 1.2 : 1, changes);
  }
  changeOperator(site);
  reorder(site);
  dropPart(site);
  if (node.type === "Identifier") changeVariable(site);
  if (code.isValue(node) && !/^(Assignment|Update)/.test(node.type) && parent.type !== "ExpressionStatement") {
    if (node.type === "Literal") changeConstant(site, node.value);
    else addStep(site);
    changeQuantity(site);
  }
  return site.edits.filter((edit) => !isFutile(edit, site));
}

/** What two edits must share to be one mistake that was made twice. */
function likenessOf({ code, kind, changes: [{ node, text, start }] }: Edit): unknown[] {
  const around = code.outwardFrom(node);
  if (node.type === "Literal" && typeof node.value === "boolean") return [around.at(-1)?.start];
  if (kind === "operator" && node.type === "LogicalExpression")
    return [around.find(({ type }) => type !== node.type)?.start, text];
  if (kind === "excess") return [around.at(-1)?.start, code.textOf(node).replace(text, "").replace(/[()]/g, "")];
  return [around.at(-1)?.start, code.textOf(node), start - node.start, text];
}

/** An edit that fits several places in one function is also tried in all of them at once. */
function repeated(edits: Edit[]): Edit[] {
  const groups = new Map<string, Edit[]>();
  for (const edit of edits.filter(
    ({ cost, kind, changes }) => cost < 2.1 && kind !== "off-by-one" && !changes[0].within,
  )) {
    const key = likenessOf(edit).join(" ");
    if (!groups.get(key)?.push(edit)) groups.set(key, [edit]);
  }
  return [...groups.values()]
    .filter((group) => group.length > 1 && group.length <= MOST_REPEATS)
    .flatMap((group) => {
      const changes = group.map(({ changes }) => changes[0]).sort((a, b) => a.start - b.start);
      const areApart = changes
        .slice(1)
        .every((next, i) => changes[i].end <= (group[0].kind === "operator" ? next : next.node).start);
      return areApart ? { ...group[0], cost: group[0].cost + 0.1, changes } : [];
    });
}

function withoutDoubles(edits: Edit[]): Edit[] {
  const seen = new Set<string>();
  const isNew = ({ changes: [{ start, end, text }] }: Edit): boolean =>
    seen.size < seen.add(`${start} ${end} ${text}`).size;
  return edits.toSorted((a, b) => a.cost - b.cost).filter(isNew);
}

/** Using a variable that the code never reads is likely to be right, and leaving one unread is not. */
function withUseOfVariables(edit: Edit): Edit {
  const { code, changes } = edit;
  const writes = (name: string): boolean =>
    changes.some(({ text }) => text.includes(name) && text.split(/[^\p{ID_Continue}$]+/u).includes(name));
  const isLost = ({ start }: AnyNode): boolean => changes.some((change) => change.start <= start && start < change.end);
  let { cost } = edit;
  for (const binding of code.bindingsAt(changes[0].node)) {
    const uses = code.readsOf(binding);
    if (uses.length === 0) {
      if (!binding.name.startsWith("_") && writes(binding.name)) cost -= 0.6;
    } else if (uses.every(isLost) && !writes(binding.name)) {
      if (edit.kind !== "excess" || binding.defs[0].type === "Parameter") cost += 0.5;
    }
  }
  return cost === edit.cost ? edit : { ...edit, cost };
}

/** Past this many nodes that ran, a file is not searched further. */
const MOST_NODES = 1500;

/** Every edit worth trying, in no order. */
export function candidateEdits(sighting: Sighting, hints: Hints): Edit[] {
  return sighting.files.flatMap((code) => {
    const nodes = editableNodes(code, (node) => sighting.mayHaveRun(node)).slice(0, MOST_NODES);
    const own = nodes.flatMap((node) => (node.type === "Literal" ? [node.value] : []));
    const constants = [...new Set([...own.slice(0, MOST_CONSTANTS / 2), ...hints.constants, ...own])];
    const edits = withoutDoubles(
      nodes.flatMap((node) => editsAt(new Site(code, node, sighting, { ...hints, constants }))),
    );
    // One of two like places may not have run.
    const hasRun = new Set(nodes);
    const unrun = editableNodes(code, () => true).filter(
      (node) => !hasRun.has(node) && node.type !== "ReturnStatement",
    );
    const twice = repeated([...edits, ...unrun.slice(0, MOST_NODES).flatMap((node) => mutationsOf(code, node))]);
    return [...edits, ...twice.filter(({ changes }) => changes.some(({ node }) => hasRun.has(node)))].map(
      withUseOfVariables,
    );
  });
}
