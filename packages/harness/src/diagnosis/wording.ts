// How a repair is put to the student: where it is and what kind it is, but not what to write.
import type { SyntaxNode } from "@vecgrade/sandbox";
import { type Code, type Edit, fieldName, isLoop, type Pitfall } from "@vecgrade/sandbox/edits";
import type { Clue } from "../report/schema.ts";
import { shorten } from "../report/show.ts";

export const quoted = (code: Code, node: SyntaxNode): string =>
  `\`${shorten(code.sourceOf(node).replace(/\s+/g, " "), 40)}\``;

export const listed = (items: string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");

const PITFALLS: Record<Pitfall, string> = {
  caret: "In JavaScript, `^` is not a power. It combines the bits of two whole numbers.",
  grouping:
    "Look at the order in which this is worked out. `*` and `/` come before `+` and `-`, and otherwise it goes from left to right.",
  "shared-rows": "`fill` puts the very same list in every place, so writing to one row changes them all.",
  "reduce-start":
    "This `reduce` has no starting value, so it takes the first entry as it is, and starts from the second.",
  "for-in": "`for … in` gives a list's indices, and gives them as text.",
  "text-sort": "With no function to compare by, sorting treats numbers as text, so 10 comes before 9.",
  "no-first-value": "This variable is used before it has been given a value.",
  "unused-result": "This call changes nothing. It gives a new value, which is thrown away.",
  "missing-return": "This value is worked out, but never returned.",
  "early-return": "This `return` is inside the loop, so the loop ends in its first turn.",
  "never-reset": "This variable is set once, but should start afresh in each turn of a loop.",
  "assignment-as-test": "A single `=` assigns, and does not compare.",
  "list-as-argument": "This function takes its values one by one, and is given a whole list.",
  "kept-between-calls":
    "This variable is declared outside the function, so it keeps its value from one call to the next.",
  "returned-error": "This error is returned, so the caller carries on with it.",
  "return-in-for-each":
    "A `return` inside `forEach` ends only that one call of the callback, and not the function around it.",
  "exact-equality":
    "This compares fractions exactly, but two ways of working out one number can differ in their last digits.",
  "text-comparison":
    "Both sides of this comparison are text, so they are compared letter by letter, and not as numbers.",
  "not-a-type": '`typeof` never gives this. It gives lower-case text, such as "number", and "object" for a list.',
  alias: "This is the same list under another name, and not a copy, so a change to one is a change to both.",
  "own-random": "This draws from `Math.random`, and not from the function that was passed in.",
  "wrong-counter": "This is not the counter that this loop declares.",
  "unbeaten-start": "This first value can beat every real one, and is then never replaced.",
  "async-for-each": "`forEach` does not wait for an `async` callback, so the code after it runs first.",
  "negative-index": "In JavaScript, a negative index does not count from the end. It gives undefined.",
  "not-a-length": "A list or a text has no field of this name, so this is undefined.",
  "slice-by-length": "The second argument here is the index at which to stop, and not a length.",
  uncalled: "This names a function, but does not call it.",
  "missing-await": "This call gives a promise, and the code goes on without waiting for it.",
};

/** The part that an expression plays, where that says more than the kind of edit does. */
function roleOf(code: Code, node: SyntaxNode): [kind: string, phrase: string] | undefined {
  for (const at of code.outwardFrom(node)) {
    const parent = code.parentOf(at);
    const is = (field: string): boolean => Reflect.get(parent, field) === at;
    if (parent.type === "MemberExpression" && is("property")) return ["index", "the index"];
    if (isLoop(parent) && is("test")) return ["loop-bound", "the bound of the loop"];
    if (isLoop(parent) && is("init")) return ["loop-start", "where the loop starts"];
    if (isLoop(parent) && is("update")) return ["loop-step", "the step of the loop"];
    if (is("test")) return ["condition", "the condition"];
    if (parent.type === "AssignmentPattern") return ["default", "the default value"];
    if (/Function|Statement/.test(parent.type) && !isLoop(parent)) return undefined;
  }
}

function phraseOf({ kind, code, changes: [{ node }] }: Edit): string {
  const parent = code.parentOf(node);
  switch (kind) {
    case "operator":
      return `the operator in ${quoted(code, node)}`;
    case "constant":
      return parent.type === "VariableDeclarator"
        ? `the first value of ${quoted(code, parent.id)}`
        : `the value ${quoted(code, node)}`;
    case "variable":
      return `whether ${quoted(code, node)} is the value that you need`;
    case "order":
      return node.type.endsWith("Statement")
        ? "the order of this statement and the next"
        : `the order in ${quoted(code, node)}`;
    case "method":
      return `the use of \`${fieldName(node)}\``;
    case "excess":
      return `whether all of ${quoted(code, node)} is needed`;
    case "statement":
      return "whether this statement is needed";
    case "off-by-one":
      return `whether ${quoted(code, node)} is off by one`;
    default:
      return `what is missing from ${quoted(code, node)}`;
  }
}

export function repairClue(edit: Edit): Clue {
  const { code, changes } = edit;
  const [{ node }] = changes;
  const pitfall = Object.hasOwn(PITFALLS, edit.kind) && PITFALLS[edit.kind as Pitfall];
  const [kind, phrase] = (!pitfall && roleOf(code, node)) || [edit.kind, phraseOf(edit)];
  const lines = [...new Set(changes.map((change) => code.rangeOf(change.node).line))].map(String);
  const where = `${lines.length > 1 ? "lines" : "line"} ${listed(lines)}`;
  const change = changes.length > 1 ? `The same small change in ${changes.length} places` : "One small change there";
  const sentence = pitfall || `Look at ${phrase}, on ${where}. ${change} makes this check pass.`;
  return { source: "repair", kind, function: code.ownerOf(node), sentence };
}
