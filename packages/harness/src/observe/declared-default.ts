import { parentsUnder, parseProgram, type Session, type SyntaxNode } from "@vecgrade/sandbox";

type FunctionNode = Extract<SyntaxNode, { params: unknown }>;

/** A function's source may be an expression or a method. */
function parseFunction(source: string): FunctionNode | undefined {
  for (const code of [`(${source})`, `({ ${source} })`]) {
    try {
      const nodes = [...parentsUnder(parseProgram(code)).keys()];
      if (nodes.some((node) => nameOf(node) === "arguments")) return undefined;
      return nodes.find((node) => "params" in node);
    } catch {
      // A bound or built-in function has no source, and so declares nothing.
    }
  }
}

/** Such as `steps` or `DEFAULTS.steps`. */
function nameOf(node: SyntaxNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  const owner = node.type === "MemberExpression" && !node.computed && nameOf(node.object);
  return owner ? `${owner}.${nameOf(node.property)}` : undefined;
}

/** The name and the value in `if (a === undefined) a = 1;`, `a ??= 1;` or `a = a ?? 1;`. */
function fillingIn(statement: SyntaxNode): [string | undefined, SyntaxNode] | undefined {
  const inner = statement.type === "IfStatement" && !statement.alternate ? statement.consequent : statement;
  if (inner.type !== "ExpressionStatement" || inner.expression.type !== "AssignmentExpression") return undefined;
  const { operator, left, right } = inner.expression;
  const name = nameOf(left);
  if (statement.type === "IfStatement") {
    const { test } = statement;
    const isAbsent =
      test.type === "BinaryExpression" && /^===?$/.test(test.operator) && nameOf(test.right) === "undefined";
    return isAbsent && nameOf(test.left) === name && operator === "=" ? [name, right] : undefined;
  }
  if (operator === "??=") return [name, right];
  const isFallback = right.type === "LogicalExpression" && right.operator === "??" && nameOf(right.left) === name;
  return isFallback && operator === "=" ? [name, right.right] : undefined;
}

/** The code of a parameter's default, from the signature or the statements that open the body. */
function defaultOf({ params, body }: FunctionNode, position: number): SyntaxNode | undefined {
  const parameter = params[position];
  if (parameter?.type === "AssignmentPattern")
    return parameter.left.type === "Identifier" ? parameter.right : undefined;
  for (const statement of parameter?.type === "Identifier" && body.type === "BlockStatement" ? body.body : []) {
    const [name, value] = fillingIn(statement) ?? [];
    if (!value || name === nameOf(parameter)) return value;
  }
}

export function declaredDefault(session: Session, name: string, position: number): number | undefined {
  const fn = parseFunction(session.sourceOf(name));
  const code = fn && defaultOf(fn, position);
  if (!code) return undefined;
  const isNegated = code.type === "UnaryExpression" && code.operator === "-";
  const plain = isNegated ? code.argument : code;
  const constant = nameOf(plain);
  const parameters = fn.params.flatMap((parameter) =>
    [...parentsUnder(parameter.type === "AssignmentPattern" ? parameter.left : parameter).keys()].map(nameOf),
  );
  const isOutside = constant !== undefined && !parameters.includes(constant.split(".")[0]);
  const value = plain.type === "Literal" ? plain.value : isOutside ? session.lookUp(constant) : undefined;
  return typeof value === "number" ? (isNegated ? -value : value) : undefined;
}
