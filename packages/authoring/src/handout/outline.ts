import { type Check, type Course, CourseError, type Exercise, layout, ON_HIDDEN_INPUTS } from "@vecgrade/harness";
import { Node, type ObjectLiteralExpression, type SourceFile, SyntaxKind } from "ts-morph";
import { withoutTests } from "../in-node.ts";
import { Origins } from "./origins.ts";
import { importedNameOf, isStar, ModuleGraph, partNamedBy, partOf } from "./parts.ts";

/** Where the pieces of an exercise's definition stand in its checks file. */
export interface ChecksOutline {
  public: Node[];
  hidden: Node[];
  curve?: Node;
  reference?: Node;
  mistakes?: Node;
  hasTypeChecks: boolean;
}

function innerOf(entry: Node | undefined): Node | undefined {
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
  // A check that `andHidden` adds has no code of its own.
  const order = Object.keys(checks).filter((name) => !name.endsWith(ON_HIDDEN_INPUTS));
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

function outlineOf(exercise: Exercise, source: SourceFile): ChecksOutline {
  const { id, definition } = withoutTests(exercise);
  const file = layout.checks(id);
  const fields = entriesOf(source.getExportAssignments()[0]);
  const field = (name: string): Node | undefined => fields.findLast((entry) => nameOf(entry) === name);
  const entries = entriesOf(field("checks"));
  const unwritten =
    entries.length === 0 && Object.keys(definition.checks).length > 0
      ? "checks"
      : definition.curve && !field("curve") && "curve";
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
    hasTypeChecks: Object.values(definition.checks).some((check) => "accepts" in check),
  };
}

/** How the description of a mistake begins. The leak scan picks mistakes out by it. */
export const A_MISTAKE = "a mistake";

/**
 * The parts of grader/ that are a reference or a mistake, or that hold a hidden check, each with what it is.
 * What they merely use is not among them, since public checks may share data and helpers with them.
 */
function staffPartsOf(outlines: Map<string, ChecksOutline>, graph: ModuleGraph): Map<Node, string> {
  const parts = new Map<Node, string>();
  const seen = new Set<Node>();

  function markPart(part: Node, what: string, use?: Node): void {
    const imported = importedNameOf(part, use);
    if (imported) {
      for (const target of graph.follow(imported, part)) {
        if ("part" in target && !isStar(target.part)) markPart(target.part, what);
      }
    } else if (Node.isExportSpecifier(part)) {
      markValue(part.getNameNode(), what);
    } else {
      parts.set(part, what);
      markValue(innerOf(part), what);
    }
  }

  function markValue(node: Node | undefined, what: string): void {
    if (!node || seen.has(node)) return;
    seen.add(node);
    const part = partNamedBy(node);
    if (part) markPart(part, what, node);
    else for (const inner of valuesIn(node)) markValue(inner, what);
  }

  for (const [id, { reference, mistakes, hidden }] of outlines) {
    markValue(reference, `the reference of ${id}`);
    markValue(mistakes, `${A_MISTAKE} of ${id}`);
    for (const check of hidden) parts.set(partOf(check), `a hidden check of ${id}`);
  }
  return parts;
}

function valuesIn(node: Node): (Node | undefined)[] {
  if (Node.isObjectLiteralExpression(node)) return node.getProperties();
  if (Node.isArrayLiteralExpression(node)) return node.getElements();
  return [Node.isPropertyAccessExpression(node) ? node.getExpression() : innerOf(node)];
}

/** A course's code, read for taking apart. */
export interface OutlinedCourse {
  course: Course;
  graph: ModuleGraph;
  /** Every one, since one that is held back has secrets too. */
  exercises: Exercise[];
  outlines: Map<string, ChecksOutline>;
  staffParts: Map<Node, string>;
}

export async function outlineCourse(course: Course): Promise<OutlinedCourse> {
  const graph = new ModuleGraph(new Origins(course));
  const exercises = await Promise.all(course.ids.map((id) => course.exercise(id)));
  const outlines = new Map(exercises.map((one) => [one.id, outlineOf(one, graph.source(layout.checks(one.id)))]));
  return { course, graph, exercises, outlines, staffParts: staffPartsOf(outlines, graph) };
}
