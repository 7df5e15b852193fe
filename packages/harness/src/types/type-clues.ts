// Where in the answer a piece of code got its wrong type, as hovering over it in an editor would show.
import { ts } from "ts-morph";
import { shorten } from "../report/show.ts";
import type { Shortfall } from "../report/totals.ts";
import { isAnswers, locationIn } from "./answer-program.ts";
import { codeOf, nodesUnder, statementsUsedBy } from "./observe-types.ts";

export type TypeClue = Pick<Shortfall, "diagnosis" | "location">;

const SIGNATURE_LENGTH = 200;
const placeOf = (node: ts.Node): TypeClue["location"] => locationIn(node.getSourceFile(), node.getStart());

/** In a body, a constraint or a condition, `any` need not reach the code that uses the answer. */
const isContained = (node: ts.Node): boolean =>
  ts.isBlock(node) || ts.isTypeParameterDeclaration(node) || ts.isConditionalTypeNode(node);

/** The first `any` that is written in the types that a piece uses. */
export function writtenAny(piece: ts.SourceFile, checker: ts.TypeChecker): TypeClue | undefined {
  const found = statementsUsedBy(codeOf(piece), checker)
    .flatMap((statement) => nodesUnder(statement))
    .find((node) => node.kind === ts.SyntaxKind.AnyKeyword && !ts.findAncestor(node, isContained));
  const diagnosis = "`any` fits every type, so the compiler checks nothing that passes through it. Replace this one.";
  return found && { diagnosis, location: placeOf(found) };
}

/**
 * What was inferred for a piece's one call into the answer. Among several, it is not known which is at fault.
 * After an earlier failure the fault may lie in a type that the call only passes on, so only a union is worth naming.
 */
export function inferredCall(piece: ts.SourceFile, checker: ts.TypeChecker, hasFailed: boolean): TypeClue | undefined {
  const calls = nodesUnder(piece)
    .filter(ts.isCallOrNewExpression)
    .flatMap((call) => {
      const signature = checker.getResolvedSignature(call);
      const declaration = signature?.declaration;
      return declaration && isAnswers(declaration.getSourceFile()) ? { call, signature, declaration } : [];
    });
  if (calls.length !== 1) return undefined;
  const [{ call, signature, declaration }] = calls;
  const text = shorten(call.expression.getText() + checker.signatureToString(signature), SIGNATURE_LENGTH);
  const isUnion = (type: ts.Type): boolean => type.isUnion() && !(type.flags & ts.TypeFlags.Boolean);
  const hasUnion = checker.getTypeArgumentsForResolvedSignature(signature)?.some(isUnion);
  const isMerged = hasUnion && !/\|/.test(piece.text) && (call.arguments?.length ?? 0) > 1;
  if (hasFailed && !isMerged) return undefined;
  const merged = " Where two arguments disagree, it has inferred a union. `NoInfer` takes away an argument's say.";
  return {
    diagnosis: `The compiler reads this call as \`${text}\`.${isMerged ? merged : ""}`,
    location: placeOf(declaration),
  };
}
