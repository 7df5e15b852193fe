// The first expression that made an undefined, a NaN or text out of numbers, or that changed an argument. Code may do
// any of these on purpose, so one is named only if the failure shows it.
import type { SyntaxNode } from "@vecgrade/sandbox";
import { ARRAY, type Code, fieldName, NUMBER, type Oddity, type Sighting, SORT } from "@vecgrade/sandbox/edits";
import { compare } from "../check/compare.ts";
import type { Case } from "../check/trial.ts";
import { listed, quoted } from "./wording.ts";

export interface BadValue {
  kind: string;
  code: Code;
  node: SyntaxNode;
  sentence: string;
}

const isUndefined = ({ values }: Oddity, node: SyntaxNode): boolean => values.get(node)?.[2] === "undefined";
const isSort = ({ values }: Oddity, node: SyntaxNode, sort: number): boolean =>
  ((values.get(node)?.[0] ?? 0) & sort) > 0;

function operandsOf({ node }: Oddity): SyntaxNode[] {
  if (node.type === "BinaryExpression" || node.type === "AssignmentExpression") return [node.left, node.right];
  if (node.type === "UnaryExpression" || node.type === "UpdateExpression") return [node.argument];
  return node.type === "CallExpression" ? node.arguments : [];
}

/** Such as " when i = 0 and j = 3". */
function whenOf({ code, values }: Oddity, around: SyntaxNode): string {
  const isIndex = (node: SyntaxNode): boolean =>
    node.type === "Identifier" && node !== around && around.start <= node.start && node.end <= around.end;
  const indices = [...values].filter(([node, [sort]]) => isIndex(node) && sort & (NUMBER | SORT.text));
  const facts = new Set(indices.map(([node, [, , text]]) => `${code.textOf(node)} = ${text}`));
  return facts.size > 0 ? ` when ${listed([...facts])}` : "";
}

function undefinedAt(oddity: Oddity, node: SyntaxNode): BadValue {
  const { code, values } = oddity;
  const fact = `${quoted(code, node)} is undefined${whenOf(oddity, node)}`;
  if (node.type !== "MemberExpression") return { kind: "undefined", code, node, sentence: `${fact} here.` };
  const [sort = 0, shape = "", text = ""] = values.get(node.object) ?? [];
  const owner = quoted(code, node.object);
  if (sort & NUMBER)
    return { kind: "not-a-list", code, node, sentence: `${fact}, because ${owner} is the number ${text}.` };
  if (!(sort & ARRAY) || !node.computed) return { kind: "undefined", code, node, sentence: `${fact}.` };
  const [length, index] = [Number.parseInt(shape, 10), Number(values.get(node.property)?.[2])];
  if (index >= 0 && index < length) return { kind: "undefined", code, node, sentence: `${fact}.` };
  const reason =
    length === 0 ? "is empty" : `has only ${length === 1 ? "the index 0" : `the indices 0 to ${length - 1}`}`;
  return { kind: "out-of-range", code, node, sentence: `${fact}, because ${owner} ${reason}.` };
}

/** Arithmetic on something that is not a number. */
function wrongOperand(oddity: Oddity): BadValue | undefined {
  const { code, node, values } = oddity;
  const isMath = node.type !== "CallExpression" || code.textOf(node).startsWith("Math.");
  const operands = isMath && Reflect.get(node, "operator") !== "=" ? operandsOf(oddity) : [];
  const missing = operands.find((operand) => isUndefined(oddity, operand));
  if (missing) return undefinedAt(oddity, missing);
  const list = operands.find((operand) => isSort(oddity, operand, ARRAY | SORT.function));
  if (!list) return undefined;
  const gives = `so ${quoted(code, node)} gives ${isSort(oddity, node, SORT.text) ? "text" : values.get(node)?.[2]}`;
  if (isSort(oddity, list, SORT.function)) {
    return {
      kind: "function-as-number",
      code,
      node,
      sentence: `${quoted(code, list)} is a function that has not been called, ${gives}.`,
    };
  }
  const sentence = `${quoted(code, list)} is a list, ${gives}. Arithmetic works on one number at a time.`;
  return { kind: "list-as-number", code, node, sentence };
}

function notFinite(oddity: Oddity): BadValue | undefined {
  const { code, node, values } = oddity;
  const operands = operandsOf(oddity);
  const [first, second] = operands.map((operand) => values.get(operand)?.[2] ?? "");
  const result = `${quoted(code, node)} is ${values.get(node)?.[2]}`;
  if (/^[/%]=?$/.test(Reflect.get(node, "operator")) && second === "0") {
    const sentence = `${result}, because ${quoted(code, operands[1])} is 0${whenOf(oddity, operands[1])}.`;
    return { kind: "division-by-zero", code, node, sentence };
  }
  if (/^(sqrt|log)$/.test(fieldName(node) ?? "") && Number(first) < 0) {
    return { kind: "negative-root", code, node, sentence: `${result}, because it is given ${first}.` };
  }
  return wrongOperand(oddity);
}

const readsPastEnd = (oddity: Oddity): boolean =>
  isUndefined(oddity, oddity.node) && ["out-of-range", "not-a-list"].includes(undefinedAt(oddity, oddity.node).kind);

/** Whether the code looks at a value to see if it is there, or is about to put something there. */
function isTested({ code, node }: Oddity): boolean {
  const parent = code.parentOf(node);
  return (
    /^([=!]==?|\?\?=?|\|\|=?|&&|!)$/.test(Reflect.get(parent, "operator")) ||
    Reflect.get(parent, "test") === node ||
    Reflect.get(parent, "optional")
  );
}

function textFromNumbers(oddity: Oddity): BadValue | undefined {
  const { code, node, values } = oddity;
  const operands = operandsOf(oddity);
  const digits = operands.find(
    (operand) => operand.type !== "Literal" && /^"-?\d/.test(values.get(operand)?.[2] ?? ""),
  );
  if (!digits || !operands.some((operand) => isSort(oddity, operand, NUMBER))) return wrongOperand(oddity);
  const sentence = `${quoted(code, digits)} is the text ${values.get(digits)?.[2]}, so ${quoted(code, node)} joins text and does not add.`;
  return { kind: "text-as-number", code, node, sentence };
}

/** The bad value that a failure shows. */
function symptomOf({
  observation: { outcome },
  expected,
}: Case): "unreadable" | "undefined" | "not-finite" | "text" | undefined {
  if (outcome.kind === "threw") return /^TypeError: .*\bundefined\b/.test(outcome.error) ? "unreadable" : undefined;
  if (outcome.kind !== "observed") return undefined;
  const holds = (value: unknown, test: (leaf: unknown) => boolean): boolean =>
    typeof value === "object" && value !== null ? Object.values(value).some((item) => holds(item, test)) : test(value);
  const shows = (test: (leaf: unknown) => boolean): boolean => holds(outcome.value, test) && !holds(expected, test);
  if (shows((leaf) => typeof leaf === "number" && !Number.isFinite(leaf))) return "not-finite";
  if (shows((leaf) => leaf === undefined)) return "undefined";
  const { difference } = compare(outcome.value, expected);
  return typeof difference?.actual === "string" && typeof difference.expected !== "string" ? "text" : undefined;
}

/** Whether a failure is of a kind that a bad value could explain. */
export const mayShowBadValue = (failed: Case): boolean =>
  !!failed.observation.changed || failed.observation.outcome.kind === "threw" || !!symptomOf(failed);

export function firstBadValue({ oddities, writer }: Sighting, failed: Case): BadValue | undefined {
  if (failed.observation.changed && writer) {
    const { code } = writer;
    const node = code.parentOf(code.parentOf(writer.node));
    return {
      kind: "changed-argument",
      code,
      node,
      sentence: `This changes ${quoted(code, writer.node)}, which belongs to the caller.`,
    };
  }
  const symptom = symptomOf(failed);
  const pastEnd = oddities.find((oddity) => readsPastEnd(oddity) && !isTested(oddity));
  if (symptom === "undefined") return pastEnd && undefinedAt(pastEnd, pastEnd.node);
  if (symptom === "unreadable") {
    const isOpened = ({ code, node }: Oddity): boolean => Reflect.get(code.parentOf(node), "object") === node;
    const opened = oddities.find((oddity) => isUndefined(oddity, oddity.node) && isOpened(oddity) && !isTested(oddity));
    const origin = opened?.node.type === "MemberExpression" ? opened : (pastEnd ?? opened);
    return origin && undefinedAt(origin, origin.node);
  }
  if (!symptom) {
    // Arithmetic on a list is never meant, and what it gives is soon used as a list again.
    const found =
      failed.observation.outcome.kind === "threw"
        ? oddities.filter((each) => isSort(each, each.node, NUMBER)).map(wrongOperand)
        : [];
    return found.find((each) => each?.kind === "list-as-number");
  }
  for (const oddity of oddities) {
    if (isSort(oddity, oddity.node, SORT.text)) {
      const found = textFromNumbers(oddity);
      if (found) return found;
    } else if (isSort(oddity, oddity.node, NUMBER) && symptom === "not-finite" && operandsOf(oddity).length > 0) {
      // Whatever comes later may follow from this one. It may also be an overflow, which no one place is to blame for.
      const isAfterRead = pastEnd && oddities.indexOf(pastEnd) < oddities.indexOf(oddity);
      const found = notFinite(oddity);
      return isAfterRead && (!found || found.kind === "undefined") ? undefinedAt(pastEnd, pastEnd.node) : found;
    }
  }
  return undefined;
}

/** A function that passes its own checks is likelier to have been given the wrong thing than to be wrong itself. */
export function tracedToCaller(bad: BadValue, owner: string, sighting: Sighting): BadValue {
  const calls = sighting.files.flatMap((code) =>
    code.tree.nodes
      .filter((node) => node.type === "CallExpression" && code.textOf(node.callee) === owner && sighting.hasRun(node))
      .map((node) => ({ code, node })),
  );
  const sentence = `In ${owner}, ${bad.sentence.replace(/^[A-Z]/, (first) => first.toLowerCase())} That function passes its own checks, so look first at what it is given.`;
  return { ...bad, ...(calls.length === 1 && calls[0]), sentence };
}
