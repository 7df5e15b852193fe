// Two kinds of exercise have their answer in what a stub would otherwise show, or leave nothing to show.
// Each solution is rewritten before its stub is made.
import { type Course, type ExerciseDefinition, evaluate, layout } from "@vecgrade/harness";
import { buildSync } from "esbuild";
import { Node, ts } from "ts-morph";
import { ENGINE } from "../shipping/engine.ts";
import { parse } from "../syntax.ts";
import { marksBefore } from "./marks.ts";

/** An exercise cannot be loaded until it has a stub, so its checks are read here. A fault in them is reported later. */
function definitionOf({ root }: Course, id: string): ExerciseDefinition | undefined {
  try {
    const entryPoints = [`./${layout.checks(id)}`];
    const options = { bundle: true, write: false, format: "cjs", platform: "node", logLevel: "silent" } as const;
    const loader = { ".csv": "text", ".tsv": "text" } as const;
    const { outputFiles } = buildSync({ ...options, entryPoints, absWorkingDir: root, external: [ENGINE], loader });
    return evaluate(outputFiles[0].text, layout.checks(id)).default as ExerciseDefinition;
  } catch {
    return undefined;
  }
}

/** Only the names of a type's parameters are kept, since a constraint or a default may be part of the answer. */
function bareParameters(node: Node): string {
  const parameters = Node.isTypeParametered(node) ? node.getTypeParameters() : [];
  const names = parameters.map((each) => each.getName() + (each.getDefault() ? " = any" : ""));
  return names.length > 0 ? `<${names.join(", ")}>` : "";
}

const isGiven = (node: Node): boolean =>
  (Node.isStatement(node) || ts.isClassElement(node.compilerNode)) && !!marksBefore(node).given;

function untyped(node: Node): string {
  if (isGiven(node)) return node.getText();
  if (Node.isTypeAliasDeclaration(node) || Node.isInterfaceDeclaration(node)) {
    const head = node.hasExportKeyword() ? "export " : "";
    return `${head}type ${node.getName()}${bareParameters(node)} = any;`;
  }
  if (Node.isOverloadable(node) && node.isOverload() && node.getImplementation()) return "";
  if (Node.isHeritageClause(node)) return node.getToken() === ts.SyntaxKind.ExtendsKeyword ? node.getText() : "";
  if (Node.isTypeNode(node) || ts.isTypeNode(node.compilerNode)) return "any";
  if (Node.isBlock(node) || Node.isImportDeclaration(node)) return node.getText();

  const source = node.getSourceFile().getFullText();
  const parameters = Node.isTypeParametered(node) ? node.getTypeParameters() : [];
  let [text, at] = ["", node.getStart()];
  for (const child of node.forEachChildAsArray()) {
    if (child === parameters[0]) {
      text += source.slice(at, child.getPos() - 1) + (Node.isClassDeclaration(node) ? bareParameters(node) : "");
      at = node.getFirstChildByKindOrThrow(ts.SyntaxKind.GreaterThanToken).getEnd();
    } else if (!Node.isTypeParameterDeclaration(child)) {
      text += source.slice(at, child.getStart()) + untyped(child);
      at = child.getEnd();
    }
  }
  return text + source.slice(at, node.getEnd());
}

/** A solution with `any` for each type that is not `@given`. */
export function withoutItsTypes(file: string, solution: string): string {
  const source = parse(file, solution);
  // The stub maker names the line of a syntax error.
  if (source.getProject().getProgram().getSyntacticDiagnostics(source).length > 0) return solution;
  return solution.slice(0, source.getStart()) + untyped(source);
}

const firstTest = ({ tested, reference }: ExerciseDefinition): string => `// @given
import { describe, expect, it } from "vitest";
// @given
import { ${Object.keys(reference).join(", ")} } from "./${tested}";
// @given
describe("${tested}", () => {
  it.todo("write your tests here");
});`;

/** The solution from which an exercise's stub is made. */
export function solutionForStub(course: Course, id: string, solution: string): string {
  const definition = definitionOf(course, id);
  const checks = Object.values(definition?.checks ?? {});
  if (checks.some((check) => Object(check).accepts)) return withoutItsTypes(layout.solution(id), solution);
  return definition?.tested && !/@(?:stub|given)\b/.test(solution) ? firstTest(definition) : solution;
}
