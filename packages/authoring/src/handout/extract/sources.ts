import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Node, type SourceFile, ts } from "ts-morph";
import { parse } from "../../parse.ts";

/** Types may name staff files and comments may speak of hidden checks, so neither goes out. */
export const strip = (text: string): string =>
  ts.transpileModule(text, {
    compilerOptions: {
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.ESNext,
      newLine: ts.NewLineKind.LineFeed,
      removeComments: true,
    },
  }).outputText;

export const fileOf = (node: Node): string => node.getSourceFile().getFilePath().slice(1);

/** A course's files, each parsed once, with no types and no comments. */
export class Sources {
  private readonly parsed = new Map<string, SourceFile>();

  constructor(private readonly root: string) {}

  text(file: string): string {
    return readFileSync(join(this.root, file), "utf8");
  }

  get(file: string): SourceFile {
    const source = this.parsed.get(file) ?? parse(file, strip(this.text(file)));
    this.parsed.set(file, source);
    return source;
  }
}

/** The part of a file's top level that holds a node: one variable, one imported name or one statement. */
export function partOf(node: Node): Node {
  const path = [node, ...node.getAncestors()].reverse();
  if (Node.isImportDeclaration(path[1])) return node;
  return Node.isVariableStatement(path[1]) ? path[3] : path[1];
}

const isTopLevel = (declaration: Node): boolean =>
  Node.isSourceFile(
    declaration.getFirstAncestor(
      (node) =>
        Node.isSourceFile(node) ||
        Node.isBlock(node) ||
        Node.isIterationStatement(node) ||
        Node.isFunctionLikeDeclaration(node) ||
        Node.isExpression(node) ||
        Node.isClassDeclaration(node),
    ),
  );

/** The top-level part of its file that an identifier names, if it names one. */
export function partNamedBy(name: Node): Node | undefined {
  if (!Node.isIdentifier(name)) return undefined;
  const parent = name.getParent();
  if (Node.isPropertyAccessExpression(parent) && parent.getNameNode() === name) return undefined;
  const symbol = Node.isShorthandPropertyAssignment(parent)
    ? parent.getValueSymbol()
    : Node.isExportSpecifier(parent)
      ? parent.getLocalTargetSymbol()
      : name.getSymbol();
  const [declaration] = symbol?.getDeclarations() ?? [];
  return declaration && !Node.isSourceFile(declaration) && isTopLevel(declaration) ? partOf(declaration) : undefined;
}
