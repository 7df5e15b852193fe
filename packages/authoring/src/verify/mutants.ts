// A solution's mutants are the plainest of the edits that a repair tries. Here they get their names, which courses keep.
import { LOAD_FUEL } from "@vecgrade/harness";
import { Code, type Edit, editableNodes, mutationsOf, payUpTo, readTree } from "@vecgrade/harness/edits";
import { Node, type SourceFile } from "ts-morph";
import { ungradedStatements } from "../stubs/marks.ts";
import { parse } from "../syntax.ts";

/** The solution with one small change. */
export interface Mutant {
  /** Holds no line number, so it outlasts edits elsewhere in the file. */
  name: string;
  edit: Edit;
  source: string;
  line: number;
  /** The whole lines that change. */
  before: string;
  after: string;
}

/** An edit in the solution as it is written, with its types. `shown` is large enough to tell a reader where it is. */
interface WrittenEdit {
  start: number;
  end: number;
  text: string;
  shown: Node;
}

const NAME_LENGTH = 60;
const CONTEXT_LENGTH = 20;

/** The edits of what the checks are there to judge, which the wording of errors and given helpers are not. */
function editsIn(file: SourceFile, code: Code, graded: string[]): Edit[] {
  const ungraded = ungradedStatements(file, graded);
  const nodes = editableNodes(code, (node) => {
    const parent = code.parentOf(node);
    if (parent.type === "ThrowStatement") return false;
    if (node.type === "NewExpression" && code.textOf(node.callee).endsWith("Error")) return false;
    if (!/(Statement|Declaration|Definition)$/.test(node.type)) return true;
    const { start } = code.spanInSource(node);
    const { line } = code.rangeOf(node);
    // An enum becomes statements that nobody wrote.
    const isEnum = file.getEnums().some((each) => each.getStartLineNumber() <= line && line <= each.getEndLineNumber());
    return !isEnum && !ungraded.some((given) => given.getStart() <= start && start < given.getEnd());
  });
  return nodes.flatMap((node) => mutationsOf(code, node));
}

/** Nothing for code that was not written, but stands for a type, such as the assignment of a parameter property. */
function written(file: SourceFile, { code, kind, changes: [change] }: Edit): WrittenEdit | undefined {
  const whole = code.spanInSource(change.node);
  const node = file.getDescendantAtStartWithWidth(whole.start, whole.end - whole.start);
  if (!node || node.getText()[0] !== code.textOf(change.node)[0]) return undefined;
  const own = { ...code.spanInSource(change), text: change.text.trim(), shown: node };
  if (kind === "constant") {
    return { ...own, shown: node.getFirstAncestorOrThrow((ancestor) => !Node.isPrefixUnaryExpression(ancestor)) };
  }
  if (!Node.isCallExpression(node)) return own;
  const args = node.getArguments();
  const texts = args.map((arg) => arg.getText());
  if (kind === "method") return own.start === whole.start ? { ...own, text: `(${texts})` } : own;
  const first = args.findIndex((arg) => arg.getEnd() > own.start);
  const head = code.source.slice(whole.start, args[0].getStart()).trimEnd();
  return {
    ...whole,
    text: `${head}${texts.toSpliced(first, 2, texts[first + 1], texts[first]).join(", ")})`,
    shown: node,
  };
}

const oneLine = (code: string): string => code.replace(/\s+/g, " ");

function describe({ start, end, text, shown }: WrittenEdit, source: string): string {
  // An error's wording is left out, so that it can be changed freely.
  if (text === ";") return Node.isThrowStatement(shown) ? "drop throw" : `drop ${oneLine(shown.getText())}`;
  let head = oneLine(source.slice(shown.getStart(), start));
  let tail = oneLine(source.slice(end, shown.getEnd()));
  if (head.length + tail.length > NAME_LENGTH) {
    if (head.length > CONTEXT_LENGTH) head = `…${head.slice(-CONTEXT_LENGTH)}`;
    if (tail.length > CONTEXT_LENGTH) tail = `${tail.slice(0, CONTEXT_LENGTH)}…`;
  }
  return [source.slice(start, end), text].map((middle) => head + oneLine(middle) + tail).join(" → ");
}

/** The name of the outermost declaration around a node. */
function ownerOf(node: Node): string {
  const owner = [node, ...node.getAncestors()].findLast((each) => Node.hasName(each));
  return owner && Node.hasName(owner) ? owner.getName() : "top level";
}

/** Every mutant of a solution. `graded` names the exports that the checks call. */
export function mutantsOf(path: string, solution: string, graded: string[]): Mutant[] {
  const file = parse(path, solution);
  const code = new Code(readTree(path, solution, payUpTo(LOAD_FUEL)), solution);
  const uses = new Map<string, number>();
  return editsIn(file, code, graded).flatMap((edit) => {
    const change = written(file, edit);
    if (!change) return [];
    const { start, end, text } = change;
    const name = `${ownerOf(change.shown)}: ${describe(change, solution)}`;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);

    const [head, tail] = [solution.slice(0, start), solution.slice(end)];
    const inLines = (middle: string): string => head.slice(head.lastIndexOf("\n") + 1) + middle + tail.split("\n")[0];
    return {
      name: use > 1 ? `${name} (${use})` : name,
      edit,
      // The spaces keep `a+-b` from becoming `a--b`.
      source: `${head} ${text} ${tail}`,
      line: head.split("\n").length,
      before: inLines(solution.slice(start, end)),
      after: inLines(text),
    };
  });
}
