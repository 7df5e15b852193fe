import { Node, type SourceFile } from "ts-morph";
import { parse } from "../../parse.ts";
import { ungradedStatements } from "../ungraded.ts";
import { type Edit, editsOf } from "./edits.ts";

/** The solution with one small change. */
export interface Mutant {
  /** Holds no line number, so it outlasts edits elsewhere in the file. */
  name: string;
  source: string;
  line: number;
  /** The whole lines that change. */
  before: string;
  after: string;
}

const NAME_LENGTH = 60;
const CONTEXT_LENGTH = 20;

/** Types, imports, printing and the wording of errors are not what the checks are there to judge. */
function isExempt(node: Node): boolean {
  if (Node.isNewExpression(node)) return node.getExpression().getText().endsWith("Error");
  if (Node.isExpressionStatement(node) || Node.isCallExpression(node)) return node.getText().startsWith("console.");
  return Node.isTypeNode(node) || Node.isImportDeclaration(node) || Node.isThrowStatement(node.getParent());
}

function editsIn(file: SourceFile, graded: string[]): Edit[] {
  const ungraded = ungradedStatements(file, graded);
  const edits: Edit[] = [];
  file.forEachDescendant((node, traversal) => {
    if (ungraded.includes(node) || isExempt(node)) traversal.skip();
    else edits.push(...editsOf(node));
  });
  return edits;
}

const oneLine = (code: string): string => code.replace(/\s+/g, " ");

function describe({ node, text, shown = node }: Edit, source: string): string {
  // An error's wording is left out, so that it can be changed freely.
  if (Node.isThrowStatement(node)) return "drop throw";
  if (text === ";") return `drop ${oneLine(node.getText())}`;
  let head = oneLine(source.slice(shown.getStart(), node.getStart()));
  let tail = oneLine(source.slice(node.getEnd(), shown.getEnd()));
  if (head.length + tail.length > NAME_LENGTH) {
    if (head.length > CONTEXT_LENGTH) head = `…${head.slice(-CONTEXT_LENGTH)}`;
    if (tail.length > CONTEXT_LENGTH) tail = `${tail.slice(0, CONTEXT_LENGTH)}…`;
  }
  return [node.getText(), text].map((middle) => head + oneLine(middle) + tail).join(" → ");
}

/** The name of the outermost declaration around a node. */
function ownerOf(node: Node): string {
  const owner = node.getAncestors().findLast((ancestor) => Node.hasName(ancestor));
  return owner && Node.hasName(owner) ? owner.getName() : "top level";
}

/** Every mutant of a solution. `graded` names the exports that the checks call. */
export function mutantsOf(file: string, solution: string, graded: string[]): Mutant[] {
  const uses = new Map<string, number>();
  return editsIn(parse(file, solution), graded).map((edit) => {
    const { node, text } = edit;
    const name = `${ownerOf(node)}: ${describe(edit, solution)}`;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);

    const [head, tail] = [solution.slice(0, node.getStart()), solution.slice(node.getEnd())];
    const inLines = (middle: string): string => head.slice(head.lastIndexOf("\n") + 1) + middle + tail.split("\n")[0];
    return {
      name: use > 1 ? `${name} (${use})` : name,
      // The spaces keep `a+-b` from becoming `a--b`.
      source: `${head} ${text} ${tail}`,
      line: node.getStartLineNumber(),
      before: inLines(node.getText()),
      after: inLines(text),
    };
  });
}
