import { CourseError } from "@vecgrade/harness";
import { Node } from "ts-morph";

const GIVEN = /^\/\/\s*@given\s*$/;
const STUB_LINE = /^\/\/\s*@stub (.*)$/;
const STUB_BLOCK = /^\/\*\s*@stub[ \t]*\n([\s\S]*?)\s*\*\/$/;
const ANY_MARK = /^(?:\/\/|\/\*(?!\*))\s*@(?!ts-)/;

export interface Marks {
  /** The code that `@stub` comments put here. */
  starter: string[];
  /** The statement's text, from just after its mark, if it is marked `@given`. */
  given?: string;
}

export function placeOf(node: Node, position = node.getStart()): string {
  const file = node.getSourceFile();
  return `${file.getFilePath().slice(1)}:${file.getLineAndColumnAtPos(position).line}`;
}

/** The marks in the comments before a statement, or before the token that ends a block or a file. */
export function marksBefore(node: Node): Marks {
  const marks: Marks = { starter: [] };
  for (const comment of node.getLeadingCommentRanges()) {
    const text = comment.getText();
    const starter = (STUB_LINE.exec(text) ?? STUB_BLOCK.exec(text))?.[1];
    if (starter !== undefined) {
      marks.starter.push(starter.trim());
    } else if (GIVEN.test(text) && Node.isStatement(node)) {
      marks.given = node.getSourceFile().getFullText().slice(comment.getEnd(), node.getEnd()).trim();
    } else if (ANY_MARK.test(text)) {
      throw new CourseError(
        `${placeOf(node, comment.getPos())}: this is not a mark. Write "// @given" on the line before a statement, or "// @stub CODE".`,
      );
    }
  }
  return marks;
}
