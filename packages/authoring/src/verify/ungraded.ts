import { Node, type SourceFile } from "ts-morph";
import { marksBefore } from "../stubs/marks.ts";

function namesOf(statement: Node): (string | undefined)[] {
  if (Node.isVariableStatement(statement)) return statement.getDeclarations().map((each) => each.getName());
  return Node.isFunctionDeclaration(statement) ? [statement.getName()] : [];
}

/** The helpers that students are given. Nobody is asked to write them, so the checks need not test them. */
export const ungradedStatements = (solution: SourceFile, graded: string[]): Node[] =>
  solution
    .getStatements()
    .filter(
      (statement) => marksBefore(statement).given && !namesOf(statement).some((name) => graded.includes(name ?? "")),
    );
