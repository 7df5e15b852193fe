import { type Check, CourseError, type Exercise, layout } from "@vecgrade/harness";
import { Node, type ObjectLiteralExpression, type SourceFile, SyntaxKind } from "ts-morph";
import { partNamedBy } from "./sources.ts";

/** Where the pieces of an exercise's definition stand in its checks file. */
export interface Outline {
  public: Node[];
  hidden: Node[];
  curve?: Node;
  reference?: Node;
  mistakes?: Node;
}

export function innerOf(entry: Node | undefined): Node | undefined {
  if (Node.isShorthandPropertyAssignment(entry)) return entry.getNameNode();
  if (Node.isPropertyAssignment(entry) || Node.isVariableDeclaration(entry)) return entry.getInitializer();
  const wraps =
    Node.isSpreadAssignment(entry) ||
    Node.isSpreadElement(entry) ||
    Node.isParenthesizedExpression(entry) ||
    Node.isExportAssignment(entry);
  return wraps ? entry.getExpression() : undefined;
}

/** The object that a node stands for, through this file's constants. */
function objectOf(node: Node | undefined): ObjectLiteralExpression | undefined {
  if (!node || Node.isObjectLiteralExpression(node)) return node;
  const defines = Node.isCallExpression(node) && node.getExpression().getText() === "defineExercise";
  return objectOf(defines ? node.getArguments()[0] : (innerOf(node) ?? partNamedBy(node)));
}

/** An object's entries, with those of the objects that it spreads where they are written out. */
export const entriesOf = (node: Node | undefined): Node[] =>
  objectOf(node)
    ?.getProperties()
    .flatMap((entry) => (Node.isSpreadAssignment(entry) && objectOf(entry) ? entriesOf(entry) : entry)) ?? [];

function nameOf(entry: Node): string | undefined {
  const name = Node.hasName(entry) ? entry.getNameNode() : undefined;
  if (Node.isComputedPropertyName(name)) return undefined;
  return name?.asKind(SyntaxKind.StringLiteral)?.getLiteralValue() ?? name?.getText();
}

/** Whether an entry is public. One whose names are computed makes the checks between its named neighbours. */
function isPublic(index: number, names: (string | undefined)[], checks: Record<string, Check>, file: string): boolean {
  const name = names[index];
  if (name !== undefined) return checks[name].public === true;
  const order = Object.keys(checks);
  const before = order.indexOf(names.slice(0, index).findLast(Boolean) ?? "");
  const after = order.indexOf(names.slice(index).find(Boolean) ?? "");
  const made = order.slice(before + 1, after < 0 ? undefined : after);
  const shown = made.find((name) => checks[name].public);
  if (shown && made.some((name) => !checks[name].public)) {
    throw new CourseError(
      `${file}: the public check "${shown}" is computed together with hidden ones, so it cannot be handed out alone. Write it in \`checks\` under its own name.`,
    );
  }
  return shown !== undefined;
}

export function outlineOf({ id, definition }: Exercise, source: SourceFile): Outline {
  const file = layout.checks(id);
  const fields = entriesOf(source.getExportAssignments()[0]);
  const field = (name: string): Node | undefined => fields.findLast((entry) => nameOf(entry) === name);
  const entries = entriesOf(field("checks"));
  const unwritten = entries.length === 0 ? "checks" : definition.curve && !field("curve") && "curve";
  if (unwritten) {
    throw new CourseError(
      `${file}: to be handed out, \`${unwritten}\` must be written out in \`export default defineExercise({ ... })\`.`,
    );
  }
  const names = entries.map(nameOf);
  const shown = entries.filter((_, index) => isPublic(index, names, definition.checks, file));
  return {
    public: shown,
    hidden: entries.filter((entry) => !shown.includes(entry)),
    curve: field("curve"),
    reference: field("reference"),
    mistakes: field("mistakes"),
  };
}
