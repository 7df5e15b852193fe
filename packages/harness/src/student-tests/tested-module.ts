// Compiles the module that students write tests for, with a note of each branch that is taken.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { transformSync } from "esbuild";
import { ts } from "ts-morph";
import type { TestedModule } from "../check/baseline.ts";
import { type Built, evaluate } from "../course/compiled.ts";
import { CourseError, messageOf } from "../course/course-error.ts";
import { layout } from "../course/layout.ts";
import { shapeOf } from "./module-shape.ts";
import { BRANCH_NOTES } from "./versions.ts";

const { AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken } = ts.SyntaxKind;

/** What a test must do to get here, if this node starts a branch. */
function branchAt(node: ts.Node): string | undefined {
  const { parent } = node;
  const is = (field: string): boolean => Reflect.get(parent, field) === node;
  if (ts.isFunctionLike(parent) && is("body")) return "calls this function";
  if (ts.isCatchClause(parent) && is("block")) return "reaches this `catch`";
  if (ts.isCaseOrDefaultClause(parent) && parent.statements[0] === node) return "reaches this case";
  if (ts.isIterationStatement(parent, false) && is("statement")) return "enters this loop";
  if ((ts.isParameter(parent) || ts.isBindingElement(parent)) && is("initializer")) return "uses this default";
  const isLazy =
    ts.isBinaryExpression(parent) &&
    [AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken].includes(parent.operatorToken.kind);
  return isLazy && is("right") ? `reaches the right of this \`${parent.operatorToken.getText()}\`` : undefined;
}

const isCondition = (node: ts.Node): boolean =>
  (ts.isIfStatement(node.parent) && node.parent.expression === node) ||
  (ts.isConditionalExpression(node.parent) && node.parent.condition === node);

function withBranchNotes(source: ts.SourceFile, branches: TestedModule["branches"]): string {
  function note(node: ts.Node, what: string): string {
    const { line, character } = source.getLineAndCharacterOfPosition(node.getStart());
    return `(${BRANCH_NOTES}[${branches.push({ line: line + 1, column: character + 1, what }) - 1}] = 1)`;
  }

  function inside(node: ts.Node): string {
    let [text, from] = ["", node.getStart()];
    node.forEachChild((child) => {
      text += source.text.slice(from, child.getStart()) + rewritten(child);
      from = child.end;
    });
    return text + source.text.slice(from, node.end);
  }

  function rewritten(node: ts.Node): string {
    if (isCondition(node)) {
      const [yes, no] = [true, false].map((value) => note(node, `makes this condition ${value}`));
      return `((${inside(node)}) ? ${yes} : !${no})`;
    }
    const what = branchAt(node);
    if (!what) return inside(node);
    const taken = note(node, what);
    if (ts.isBlock(node)) return `{ ${taken};${inside(node).slice(1)}`;
    if (!ts.isStatement(node)) return `(${taken}, ${inside(node)})`;
    return ts.isCaseOrDefaultClause(node.parent) ? `${taken}; ${inside(node)}` : `{ ${taken}; ${inside(node)} }`;
  }
  return inside(source);
}

const commonJs = (code: string): string =>
  transformSync(code, { loader: "ts", format: "cjs", target: "es2022", minifyWhitespace: true }).code;

export function compileTested(
  root: string,
  id: string,
  file: string,
  library: Record<string, object>,
): Built<TestedModule> {
  const path = posix.join(posix.dirname(layout.answer(id)), file);
  if (!existsSync(join(root, path))) throw new CourseError(`${layout.checks(id)}: tested: ${path} is missing.`);
  const text = new TextDecoder().decode(readFileSync(join(root, path))).replaceAll("\r\n", "\n");
  let plain: string;
  try {
    plain = commonJs(text);
  } catch (error) {
    throw new CourseError(`${path}: ${messageOf(error)}`);
  }
  const stranger = ts.preProcessFile(plain, true, true).importedFiles.find(({ fileName }) => !(fileName in library));
  if (stranger) throw new CourseError(`${path} can import only the course library, and not "${stranger.fileName}".`);

  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const branches: TestedModule["branches"] = [];
  const code = commonJs(withBranchNotes(source, branches));
  return { value: { file, code, shape: shapeOf(source, evaluate(plain, path, library)), branches }, inputs: [path] };
}
