import { CourseError } from "@vecgrade/harness";
import { Node, type SourceFile, SyntaxKind, ts } from "ts-morph";
import { fileOf } from "../syntax.ts";

const GIVEN = /^\/\/\s*@given\s*$/;
const STUB_LINE = /^\/\/\s*@stub (.*)$/;
const STUB_BLOCK = /^\/\*\s*@stub[ \t]*\n([\s\S]*?)\s*\*\/$/;
const ANY_MARK = /^(?:\/\/|\/\*(?!\*))\s*@(?!ts-)/;

const TRUE_MARK = /^\/[/*]\s*@(?:given|stub)\b/;

export interface StubMarks {
  /** The code that `@stub` comments put here. */
  starter: string[];
  /** The text of the statement or member, from just after its mark, if it is marked `@given`. */
  given?: string;
}

export function placeOf(node: Node, position = node.getStart()): string {
  return `${fileOf(node)}:${node.getSourceFile().getLineAndColumnAtPos(position).line}`;
}

/** The marks in the comments before a statement or a member of a class, or before the token that ends a block or a file. */
export function marksBefore(node: Node): StubMarks {
  const marks: StubMarks = { starter: [] };
  for (const comment of node.getLeadingCommentRanges()) {
    const text = comment.getText();
    const starter = (STUB_LINE.exec(text) ?? STUB_BLOCK.exec(text))?.[1];
    if (starter !== undefined) {
      marks.starter.push(starter.trim());
    } else if (GIVEN.test(text) && (Node.isStatement(node) || ts.isClassElement(node.compilerNode))) {
      marks.given = node.getSourceFile().getFullText().slice(comment.getEnd(), node.getEnd()).trim();
    } else if (ANY_MARK.test(text)) {
      throw new CourseError(
        `${placeOf(node, comment.getPos())}: this is not a mark. Write "// @given" on the line before a statement, or "// @stub CODE".`,
      );
    }
  }
  return marks;
}

/** A mark anywhere but before one of `places` would be ignored, and the stub would not be what its author meant. */
export function refuseStrayMarks(file: SourceFile, places: Node[]): void {
  const read = new Set(places.flatMap((node) => node.getLeadingCommentRanges().map((comment) => comment.getPos())));
  const stray = file
    .getDescendants()
    .flatMap((node) => [...node.getLeadingCommentRanges(), ...node.getTrailingCommentRanges()])
    .find((comment) => TRUE_MARK.test(comment.getText()) && !read.has(comment.getPos()));
  if (!stray) return;
  throw new CourseError(
    `${placeOf(file, stray.getPos())}: a mark has no effect here. Put it on a line of its own, at the top level, or directly inside an exported function, a class or a public method that is not itself given.`,
  );
}

/** The names that a statement, a variable or a member of a class declares. */
export function namesOf(node: Node): string[] {
  if (Node.isVariableStatement(node)) return node.getDeclarations().flatMap(namesOf);
  if (Node.isConstructorDeclaration(node)) return ["constructor"];
  const isNamed =
    Node.isNamed(node) || Node.isNameable(node) || Node.isPropertyNamed(node) || Node.isBindingNamed(node);
  const name = isNamed ? node.getNameNode() : undefined;
  const isPattern = Node.isObjectBindingPattern(name) || Node.isArrayBindingPattern(name);
  if (isPattern) return name.getChildrenOfKind(SyntaxKind.BindingElement).flatMap(namesOf);
  return name ? [name.getText()] : [];
}

/** The helpers that students are given. Nobody is asked to write them, so the checks need not test them. */
export function ungradedStatements(solution: SourceFile, graded: string[]): Node[] {
  const helpers = solution.getStatements().filter((node) => !namesOf(node).some((name) => graded.includes(name)));
  const members = solution.getClasses().flatMap((node) => node.getMembers());
  return [...helpers, ...members].filter((node) => marksBefore(node).given);
}
