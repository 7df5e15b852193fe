// Two kinds of exercise have their answer in what a stub would otherwise show, or leave nothing to show.
// Each solution is rewritten before its stub is made.
import { extname } from "node:path";
import {
  type Course,
  CourseError,
  type ExerciseDefinition,
  evaluate,
  filesIn,
  layout,
  messageOf,
} from "@vecgrade/harness";
import { ownPackagesPlugin } from "@vecgrade/harness/own-packages";
import { build } from "esbuild";
import { Node, ts } from "ts-morph";
import { readText } from "../files.ts";
import { ENGINE } from "../shipping/engine.ts";
import { parse } from "../syntax.ts";
import { marksBefore } from "./marks.ts";

/** An exercise cannot be loaded until it has a stub, so its checks are read here. */
async function definitionOf({ root }: Course, id: string): Promise<ExerciseDefinition | undefined> {
  const file = layout.checks(id);
  const data = filesIn(root, layout.folder(id)).filter((path) => !/\.(?:[cm]?[jt]s|json)$/.test(path));
  const loader = Object.fromEntries(data.map((path) => [extname(path), "text" as const]));
  try {
    const options = { bundle: true, write: false, format: "cjs", platform: "node", logLevel: "silent" } as const;
    const [entryPoints, external, plugins] = [[`./${file}`], [ENGINE], [ownPackagesPlugin(root)]];
    const { outputFiles } = await build({ ...options, entryPoints, absWorkingDir: root, external, loader, plugins });
    return evaluate(outputFiles[0].text, file).default as ExerciseDefinition;
  } catch (error) {
    // An ordinary stub would hold the types, which are the answer. Any other fault is reported later.
    if (!/\baccepts\s*[:,}]/.test(readText(root, file) ?? "")) return undefined;
    throw new CourseError(`${file} must load before its stub can be made: ${messageOf(error)}`);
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
    const alias = `type ${node.getName()}${bareParameters(node)} = any;`;
    if (node.hasDefaultKeyword()) return `${alias}\nexport type { ${node.getName()} as default };`;
    return node.hasExportKeyword() ? `export ${alias}` : alias;
  }
  if (Node.isOverloadable(node) && node.isOverload() && node.getImplementation()) return "";
  if (Node.isHeritageClause(node) && node.getToken() === ts.SyntaxKind.ImplementsKeyword) return "";
  // A base class is kept, but not its type arguments.
  if (ts.isTypeNode(node.compilerNode) && !Node.isExpressionWithTypeArguments(node)) return "any";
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

const importOf = (name: string): string => (name === "default" ? "default as tested" : name);

const firstTest = ({ tested, reference }: ExerciseDefinition): string => `// @given
import { describe, expect, it } from "vitest";
// @given
import { ${Object.keys(reference).map(importOf).join(", ")} } from "./${tested}";
// @given
describe("${tested}", () => {
  it.todo("write your tests here");
});`;

/** The solution from which an exercise's stub is made. */
export async function solutionForStub(course: Course, id: string, solution: string): Promise<string> {
  const definition = await definitionOf(course, id);
  const checks = Object.values(definition?.checks ?? {});
  if (checks.some((check) => Object(check).accepts)) return withoutItsTypes(layout.solution(id), solution);
  return definition?.tested && !/@(?:stub|given)\b/.test(solution) ? firstTest(definition) : solution;
}
