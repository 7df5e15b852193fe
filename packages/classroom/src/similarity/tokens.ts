import { metered, payUpTo } from "@vecgrade/sandbox";
import { ts } from "ts-morph";
import { isNoise, memberWord, nameWord, syntaxWord } from "./vocabulary.ts";

/** Some nesting takes the parser exponential time. This is enough to read the largest file several times over. */
const PARSE_FUEL = 200;

/** One top-level declaration or statement. They are matched apart, so their order does not matter. */
export interface Passage {
  tokens: string[];
  /** Of each token, from 0. */
  lines: number[];
}

/** What the file calls the library's functions, and the names that hold whole modules. */
function importsOf(file: ts.SourceFile): { functions: Map<string, string>; modules: Set<string> } {
  const [functions, modules] = [new Map<string, string>(), new Set<string>()];
  for (const { importClause, moduleSpecifier } of file.statements.filter(ts.isImportDeclaration)) {
    const bindings = importClause?.namedBindings;
    if (!bindings || (ts.isStringLiteral(moduleSpecifier) && moduleSpecifier.text.startsWith("."))) continue;
    if (ts.isNamespaceImport(bindings)) modules.add(bindings.name.text);
    else for (const { name, propertyName } of bindings.elements) functions.set(name.text, (propertyName ?? name).text);
  }
  return { functions, modules };
}

/** The shape of the code, without its names, types, comments, logging or layout. */
export function passagesOf(source: string): Passage[] {
  const file = ts.createSourceFile("answer.ts", metered(source, payUpTo(PARSE_FUEL)), ts.ScriptTarget.Latest);
  const { functions, modules } = importsOf(file);
  let passage: Passage;

  function emit(node: ts.Node, token: string): void {
    passage.tokens.push(token);
    passage.lines.push(file.getLineAndCharacterOfPosition(node.getStart(file)).line);
  }

  function visitMember(node: ts.PropertyAccessExpression): void {
    const { expression, name } = node;
    if (ts.isIdentifier(expression) && modules.has(expression.text)) emit(name, name.text);
    else {
      visit(expression);
      emit(name, memberWord(node));
    }
  }

  function visit(node: ts.Node): void {
    if (isNoise(node)) return;
    if (ts.isIdentifier(node)) emit(node, functions.get(node.text) ?? nameWord(node.text));
    else if (ts.isPropertyAccessExpression(node)) visitMember(node);
    else if (ts.isVariableDeclaration(node) && ts.isFunctionLike(node.initializer)) visit(node.initializer);
    else {
      // Renaming turns `{ w }` into `{ w: v }`, so a key is no token.
      const isKeyed = ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);
      const word = isKeyed ? "field" : syntaxWord(node);
      if (word) emit(node, word);
      const isUnnamed = ts.isPropertyAssignment(node) || ts.isFunctionLike(node);
      const label = isUnnamed ? node.name : ts.isBindingElement(node) ? node.propertyName : undefined;
      ts.forEachChild(node, (child) => void (child === label || visit(child)));
    }
  }

  return file.statements.map((statement) => {
    passage = { tokens: [], lines: [] };
    visit(statement);
    return passage;
  });
}
