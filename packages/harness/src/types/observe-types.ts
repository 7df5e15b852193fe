// What the compiler makes of a type check's code, beside one answer.
import type { Location } from "@vecgrade/sandbox";
import { ts } from "ts-morph";
import type { CompiledPiece } from "../check/baseline.ts";
import { firstLineOf, isAboutImplicitAny, isAnswers, locationIn } from "./answer-program.ts";

/** How far into a type `any` is looked for. */
const DEPTH = 4;
/** "Cannot find name", with and without a suggestion. */
const UNKNOWN_NAME = [2304, 2552];

export function nodesUnder(root: ts.Node, nodes: ts.Node[] = []): ts.Node[] {
  nodes.push(root);
  root.forEachChild((child) => void nodesUnder(child, nodes));
  return nodes;
}

/** The answer's top-level statements that this code uses, however indirectly. Experiments are not among them. */
export function statementsUsedBy(roots: ts.Node[], checker: ts.TypeChecker): ts.Node[] {
  const used = new Set(roots);
  for (const statement of used) {
    for (const name of nodesUnder(statement).filter(ts.isIdentifier)) {
      const symbol = checker.getShorthandAssignmentValueSymbol(name.parent) ?? checker.getSymbolAtLocation(name);
      const meant = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      for (const declaration of meant?.declarations ?? []) {
        const top = ts.findAncestor(declaration, ({ parent }) => !!parent && ts.isSourceFile(parent));
        if (top && isAnswers(top.getSourceFile())) used.add(top);
      }
    }
  }
  return [...used].slice(roots.length);
}

/** The compiler's declarations leave out the last parameter, which editors use to check a part of a file. */
type ErrorsIn = (source: ts.SourceFile, token: undefined, statements: ts.Node[]) => readonly ts.Diagnostic[];

/** What is wrong with the answer itself, whatever code is compiled against it. */
export function flawIn(program: ts.Program, roots: ts.Node[]): { message: string; location: Location } | undefined {
  const sources = program.getSourceFiles().filter(isAnswers);
  for (const source of sources) {
    const outside = source.statements.find(
      (node) =>
        ts.isModuleDeclaration(node) && (ts.isStringLiteral(node.name) || node.flags & ts.NodeFlags.GlobalAugmentation),
    );
    if (outside) {
      const message = "`declare global` and `declare module` change the types of other code, so they cannot be used.";
      return { message, location: locationIn(source, outside.getStart()) };
    }
  }
  const used = statementsUsedBy(roots, program.getTypeChecker());
  for (const source of sources) {
    const statements = used.filter((statement) => statement.parent === source);
    const isHushed = /@ts-(?:ignore|nocheck|expect-error)/.test(source.text);
    // These hold the comments that would hide an error.
    Object.assign(source, { commentDirectives: undefined, checkJsDirective: undefined });
    const error = (program.getSemanticDiagnostics as ErrorsIn)(source, undefined, statements).find(
      (error) => !isAboutImplicitAny(error) && statements.some(({ pos, end }) => isWithin(error, pos, end)),
    );
    if (!error) continue;
    const note = isHushed ? " Comments such as @ts-ignore have no effect here." : "";
    return {
      message: `Your code has a type error: ${firstLineOf(error)}${note}`,
      location: locationIn(source, error.start),
    };
  }
}

const isWithin = ({ start = 0 }: ts.Diagnostic, from: number, to: number): boolean => from <= start && start < to;

function partsOf(type: ts.Type, checker: ts.TypeChecker): readonly ts.Type[] {
  if (type.isUnionOrIntersection()) return type.types;
  if (!(type.flags & ts.TypeFlags.Object)) return [];
  const isGeneric = (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
  const fields = type
    .getProperties()
    .filter((field) => field.declarations?.some((node) => isAnswers(node.getSourceFile())) ?? true);
  return [
    ...(isGeneric ? checker.getTypeArguments(type as ts.TypeReference) : []),
    ...checker.getIndexInfosOfType(type).map((index) => index.type),
    ...fields.map((field) => checker.getTypeOfSymbol(field)),
  ];
}

/** The places in some code where the compiler's checking is switched off, each in words. */
function loopholesIn(statements: ts.Node[], checker: ts.TypeChecker): string[] {
  const holdsAny = (type: ts.Type, depth = 0): boolean =>
    !!(type.flags & ts.TypeFlags.Any) ||
    (depth < DEPTH && partsOf(type, checker).some((part) => holdsAny(part, depth + 1)));

  const found = statements
    .flatMap((statement) => nodesUnder(statement))
    .flatMap((node) => {
      const isValue = ts.isExpression(node) && !ts.findAncestor(node, ts.isTypeNode);
      if (!isValue && !ts.isTypeNode(node)) return [];
      const type = checker.getTypeAtLocation(node);
      const code = `\`${node.getText()}\``;
      if (type.flags & ts.TypeFlags.Never) return `the type of ${code} is \`never\``;
      if (holdsAny(type)) return `the type of ${code} ${type.flags & ts.TypeFlags.Any ? "is" : "holds"} \`any\``;
      const parameters = ts.isCallOrNewExpression(node) ? checker.getResolvedSignature(node)?.parameters : [];
      const takesAny = parameters?.some((parameter) => checker.getTypeOfSymbol(parameter).flags & ts.TypeFlags.Any);
      return takesAny ? `${code} takes \`any\`` : [];
    });
  return [...new Set(found)];
}

export const codeOf = ({ statements }: ts.SourceFile): ts.Node[] =>
  statements.filter((node) => !ts.isImportDeclaration(node));

/** `start` is where the piece begins, after the set-up. */
export function compiled(program: ts.Program, file: ts.SourceFile, start: number): CompiledPiece {
  const [unparsed] = program.getSyntacticDiagnostics(file);
  const errors = program.getSemanticDiagnostics(file);
  const accident = unparsed ?? errors.find((error) => isWithin(error, 0, start) || UNKNOWN_NAME.includes(error.code));
  if (accident) return { verdict: "broken", error: firstLineOf(accident) };
  if (errors.length > 0) return { verdict: "rejected", error: firstLineOf(errors[0]) };
  const own = codeOf(file).filter(({ end }) => end > start);
  return { verdict: "accepted", loopholes: loopholesIn(own, program.getTypeChecker()) };
}
