// A signature says what a default is, but not what the code does with it: a loop can be cut short anywhere. To cut it
// short, though, code needs a number to stop at. So the signature is believed only where there is no such number.
import { parentsUnder, parseProgram, type Session, type SyntaxNode } from "@vecgrade/sandbox";

type FunctionNode = Extract<SyntaxNode, { params: unknown }>;

/** What formulas and indices are written with. No long run can be told from a short one by these. */
const EVERYDAY_NUMBERS = [0, 0.5, 1, 2];
/** Other sources of a number, or of code that cannot be read here. */
const UNREADABLE = /^(arguments|eval|Function|Date|performance|process|Number|BigInt|random|U?[iI]nt\d+\w*Array)$/;

/** A function's source may be an expression or a method. A bound or built-in function has none. */
function nodesOfFunction(source: string): SyntaxNode[] {
  for (const code of [`(${source})`, `({ ${source} })`]) {
    try {
      return [...parentsUnder(parseProgram(code)).keys()];
    } catch {
      // It is the other kind, or neither.
    }
  }
  return [];
}

const numberIn = (node: SyntaxNode | null | undefined): number | undefined =>
  node?.type === "Literal" && typeof node.value === "number" ? node.value : undefined;

const nameOf = (node: SyntaxNode | null | undefined): string | undefined =>
  node?.type === "Identifier" ? node.name : undefined;

/** `steps` or `DEFAULTS.steps`, as a list of names. */
function pathOf(node: SyntaxNode): (string | undefined)[] {
  return node.type === "MemberExpression" && !node.computed
    ? [nameOf(node.object), nameOf(node.property)]
    : [nameOf(node)];
}

/** The literal that a default stands for: itself, or a constant or a field of one that is used for nothing else. */
function literalOf(value: SyntaxNode, code: SyntaxNode[]): SyntaxNode | null | undefined {
  const [name, field] = pathOf(value);
  if (name === undefined) return value;
  const declarator = code.find((node) => node.type === "VariableDeclarator" && nameOf(node.id) === name);
  const asDefaults = code.flatMap((node) =>
    node.type === "AssignmentPattern" && pathOf(node.right)[0] === name ? [pathOf(node.right)[1]] : [],
  );
  const isOnlyADefault = code.filter((node) => nameOf(node) === name).length === 1 + new Set(asDefaults).size;
  const init = isOnlyADefault && declarator?.type === "VariableDeclarator" ? declarator.init : undefined;
  if (field === undefined) return init;
  const found =
    init?.type === "ObjectExpression" &&
    init.properties.findLast((each) => !("key" in each) || nameOf(each.key) === field);
  return found && "value" in found ? found.value : undefined;
}

/** Such as `if (step % 1000 === 0) console.log(step)`. */
function onlyPrints(node: SyntaxNode): boolean {
  if (node.type === "IfStatement") return onlyPrints(node.consequent) && onlyPrints(node.alternate ?? node.consequent);
  if (node.type === "BlockStatement") {
    return node.body.every((each) => onlyPrints(each) || (each.type === "VariableDeclaration" && each.kind !== "var"));
  }
  const call = node.type === "ExpressionStatement" ? node.expression : undefined;
  return call?.type === "CallExpression" && pathOf(call.callee)[0] === "console";
}

const CHANGES_SOMETHING = /^(Assignment|Update|Yield|Await)Expression$|^ThrowStatement$/;

/** A piece without its reports of progress, whose numbers limit nothing. */
function withoutPrinting(piece: SyntaxNode[]): SyntaxNode[] {
  let skippedTo = 0;
  return piece.filter((node) => {
    // A function's body may hold nothing but declarations too.
    if (node.start >= skippedTo && node.type !== "BlockStatement" && onlyPrints(node)) {
      const isHarmless = ![...parentsUnder(node).keys()].some(({ type }) => CHANGES_SOMETHING.test(type));
      if (isHarmless) skippedTo = node.end;
    }
    return node.start >= skippedTo;
  });
}

function couldSetALimit(node: SyntaxNode): boolean {
  if (node.type === "Identifier") return UNREADABLE.test(node.name);
  if (node.type === "TemplateElement") return /\d/.test(node.value.raw);
  if (node.type === "Literal") return !EVERYDAY_NUMBERS.includes(node.value as number) && /\d/.test(node.raw ?? "");
  // Large numbers can be made from small ones.
  if (node.type === "VariableDeclarator") return numberIn(node.init) === 2;
  const operands =
    node.type === "BinaryExpression" ? [node.left, node.right] : node.type === "CallExpression" ? node.arguments : [];
  return operands.length > 1 && operands.every((operand) => numberIn(operand) !== undefined);
}

/** The depth of the stack is a limit too. */
function hasRecursion(code: SyntaxNode[]): boolean {
  const ends = new Map<string | undefined, number>();
  return code.some((node) => {
    const fn = node.type === "VariableDeclarator" ? node.init : node;
    if (fn && "params" in fn) ends.set(nameOf(Reflect.get(node, "id")) ?? "", node.end);
    return node.type === "CallExpression" && node.end <= (ends.get(nameOf(node.callee)) ?? 0);
  });
}

/** The name that a top-level piece gives to a function or a literal, if it does nothing else. */
function declaredBy([first]: SyntaxNode[]): string | undefined {
  let node = first.type === "ExportNamedDeclaration" ? first.declaration : first;
  if (node?.type === "VariableDeclaration" && node.declarations.length === 1) [node] = node.declarations;
  const value = node?.type === "VariableDeclarator" ? node.init : node;
  return value && (value.type === "Literal" || "params" in value) ? nameOf(Reflect.get(node ?? {}, "id")) : undefined;
}

/** The top-level pieces that an export could use, going by names alone. */
function piecesUsedBy(name: string, pieces: SyntaxNode[][]): SyntaxNode[][] {
  const declaring = new Map<string | undefined, SyntaxNode[][]>();
  for (const piece of pieces)
    if (!declaring.get(declaredBy(piece))?.push(piece)) declaring.set(declaredBy(piece), [piece]);
  const used: SyntaxNode[][] = [];
  const names = new Set([undefined, name]);
  for (const name of names) {
    for (const piece of declaring.get(name) ?? []) {
      used.push(piece);
      for (const node of piece) names.add(nameOf(node));
    }
  }
  return used;
}

export function declaredDefault(session: Session, name: string, position: number): number | undefined {
  const own = nodesOfFunction(session.sourceOf(name));
  const parameter = own.find((node): node is FunctionNode => "params" in node)?.params[position];
  if (parameter?.type !== "AssignmentPattern" || parameter.left.type !== "Identifier") return undefined;
  const loaded = session.loadedCode?.();
  const pieces = loaded ? piecesUsedBy(name, loaded) : [own];
  const code = pieces.flat();
  const literal = literalOf(parameter.right, code);
  const defaults = new Set([
    literal,
    ...code.map((node) => (node.type === "AssignmentPattern" ? literalOf(node.right, code) : undefined)),
  ]);
  const isDefault = (node: SyntaxNode): boolean =>
    defaults.has(node) && (numberIn(node) === numberIn(literal) || Math.abs(numberIn(node) ?? 1) < 1);
  const isFree = (node: SyntaxNode): boolean => isDefault(node) || !couldSetALimit(node);
  const isPlain = pieces.flatMap(withoutPrinting).every(isFree) && !pieces.some(hasRecursion);
  return isPlain ? numberIn(literal) : undefined;
}
