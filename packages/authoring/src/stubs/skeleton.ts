// What is left of one declaration in a stub: its signature and doc comment, and the code that its marks give.
import { CourseError } from "@vecgrade/harness";
import {
  type ArrowFunction,
  type ClassDeclaration,
  type ClassExpression,
  type ConstructorDeclaration,
  type FunctionDeclaration,
  type FunctionExpression,
  type GetAccessorDeclaration,
  type MethodDeclaration,
  Node,
  type ParameterDeclaration,
  type SetAccessorDeclaration,
  SyntaxKind,
} from "ts-morph";
import { usesIn } from "../handout/parts.ts";
import { parse } from "../syntax.ts";
import { marksBefore, namesOf, placeOf, type StubMarks } from "./marks.ts";

/** It fits any type, and tells nothing of the value. */
const NO_VALUE = "undefined as never";

type FunctionNode =
  | FunctionDeclaration
  | FunctionExpression
  | ArrowFunction
  | MethodDeclaration
  | ConstructorDeclaration
  | GetAccessorDeclaration
  | SetAccessorDeclaration;
type ClassNode = ClassDeclaration | ClassExpression;

const isFunction = (node: Node): node is FunctionNode =>
  Node.isFunctionLikeDeclaration(node) || Node.isFunctionExpression(node) || Node.isArrowFunction(node);
const isClass = (node: Node): node is ClassNode => Node.isClassDeclaration(node) || Node.isClassExpression(node);

/** The function or class that a value is, inside any brackets, `as` and `satisfies`. */
export function definitionIn(value: Node | undefined): Node | undefined {
  if (Node.isParenthesizedExpression(value) || Node.isAsExpression(value) || Node.isSatisfiesExpression(value)) {
    return definitionIn(value.getExpression());
  }
  return value && (isFunction(value) || isClass(value)) ? value : undefined;
}

export function withDoc(node: Node, code: string, indent = ""): string {
  const doc = Node.isJSDocable(node) ? node.getJsDocs().at(-1)?.getText() : undefined;
  return doc ? `${doc}\n${indent}${code}` : code;
}

const isPrivate = (node: Node): boolean =>
  (Node.isModifierable(node) && node.hasModifier(SyntaxKind.PrivateKeyword)) ||
  !!node.getFirstChildByKind(SyntaxKind.PrivateIdentifier);

const block = (lines: string[], indent: string): string => lines.map((code) => `${indent}  ${code}\n`).join("");

/** Writes the declarations of one solution. */
export class Skeleton {
  /** Where it has looked for marks. */
  readonly places: Node[] = [];

  /** The top-level names that the stub lacks, and those that it declares with nothing in them. */
  constructor(
    private readonly absent: Set<string>,
    private readonly hollow: Set<string>,
  ) {}

  marksBefore(node: Node): StubMarks {
    this.places.push(node);
    return marksBefore(node);
  }

  /** `name` is what the error of a function calls it. A comment outside a signature may explain the answer, so none is kept. */
  of(node: Node, name: string, indent = ""): string {
    const namesItself = Node.isVariableDeclaration(node) || Node.isObjectLiteralExpression(node.getParent());
    const own = namesItself && /^[\w$]+$/.test(namesOf(node)[0]) ? namesOf(node)[0] : name;
    if (isFunction(node)) return this.ofFunction(node, own, indent);
    if (isClass(node)) return this.ofClass(node, name, indent);
    if (Node.isTypeNode(node)) return this.shown(node);
    if (Node.isVariableDeclaration(node) && !Node.isIdentifier(node.getNameNode())) {
      return namesOf(node)
        .map((each) => `${each} = ${NO_VALUE}`)
        .join(", ");
    }
    const value =
      Node.isVariableDeclaration(node) || Node.isPropertyDeclaration(node) ? node.getInitializer() : undefined;
    const parts = node
      .getChildren()
      .filter((child) => !Node.isJSDoc(child) && !Node.isCommentNode(child) && !Node.isDecorator(child));
    if (parts.length === 0) return Node.isSyntaxList(node) ? "" : node.getText();
    const spaceBefore = (part: Node, k: number): string =>
      k > 0 && part.getStart() > parts[k - 1].getEnd() ? " " : "";
    const textOf = (part: Node): string =>
      part === value ? this.ofValue(part, own, indent) : this.of(part, own, indent);
    return parts
      .map((part, k) => spaceBefore(part, k) + textOf(part))
      .join("")
      .trimStart();
  }

  ofValue(value: Node, name: string, indent = ""): string {
    return definitionIn(value) ? this.of(value, name, indent) : NO_VALUE;
  }

  /** A signature or a type as it is written, up to `end`, less what it says of code that the stub does not have. */
  shown(node: Node, end = node.getEnd()): string {
    const text = node.getSourceFile().getFullText();
    let [shown, at] = ["", node.getStart()];
    const visit = (inner: Node): void => {
      const instead = inner.getEnd() <= end ? this.replacementOf(inner) : undefined;
      if (instead === undefined) return void inner.forEachChild(visit);
      shown += text.slice(at, inner.getStart()) + instead;
      at = inner.getEnd();
      while (instead === "" && /\s/.test(text[at])) at++;
    };
    visit(node);
    return shown + text.slice(at, end);
  }

  private replacementOf(node: Node): string | undefined {
    const parent = node.getParent();
    if (Node.isDecorator(node)) return "";
    if (Node.isParameterDeclaration(parent) && isPrivate(parent) && parent.getModifiers().includes(node as never))
      return "";
    if (Node.isParameterDeclaration(node) && this.canDropDefault(node)) {
      const type = node.getTypeNode();
      return `${this.shown(node, node.getNameNode().getEnd())}?${type ? `: ${this.shown(type)}` : ""}`;
    }
    const mayHaveDefault = Node.isParameterDeclaration(parent) || Node.isBindingElement(parent);
    if (mayHaveDefault && parent.getInitializer() === node) return this.needsAnswer(node) ? NO_VALUE : undefined;
    return this.isTypeOfAnswer(node) ? "any" : undefined;
  }

  private uses(node: Node, names: Set<string>): boolean {
    return usesIn(node).some(({ use }) => names.has(use.getText()));
  }

  private needsAnswer(value: Node): boolean {
    const usesThis = value.getDescendantsOfKind(SyntaxKind.ThisKeyword).length > 0;
    return usesThis || this.uses(value, this.absent) || this.uses(value, this.hollow);
  }

  /** Whether a parameter has a default that cannot be shown, and may be optional in its place. */
  private canDropDefault(parameter: ParameterDeclaration): boolean {
    const value = parameter.getInitializer();
    if (!value || !Node.isIdentifier(parameter.getNameNode()) || !this.needsAnswer(value)) return false;
    return parameter.getNextSiblings().every((later) => !Node.isParameterDeclaration(later) || later.isOptional());
  }

  /** Such as `keyof typeof TABLE`, or one member of an enum. */
  private isTypeOfAnswer(node: Node): boolean {
    if (Node.isTypeQuery(node)) return this.uses(node, this.absent);
    if (Node.isTypeReference(node)) return Node.isQualifiedName(node.getTypeName()) && this.uses(node, this.hollow);
    const isDerived =
      Node.isTypeOperatorTypeNode(node) || Node.isIndexedAccessTypeNode(node) || Node.isParenthesizedTypeNode(node);
    return isDerived && this.isTypeOfAnswer(node.forEachChildAsArray()[0]);
  }

  private ofFunction(fn: FunctionNode, name: string, indent: string): string {
    const body = fn.getBody();
    if (!body) return this.shown(fn);
    const places = Node.isBlock(body) ? [...body.getStatements(), body.getLastChildOrThrow()] : [];
    const kept = places.flatMap((place) => {
      const { starter, given } = this.marksBefore(place);
      return given ? [...starter, given] : starter;
    });
    const isMarked = kept.length > 0;
    if (!isMarked) kept.push(`throw new Error("${name} is not written yet");`);

    // A subclass's constructor does not compile without this call.
    const callOfBase = body.getFirstDescendant(
      (node) => Node.isSuperExpression(node) && Node.isCallExpression(node.getParent()),
    );
    if (Node.isConstructorDeclaration(fn) && callOfBase && !kept.some((code) => /\bsuper\s*\(/.test(code))) {
      const args = callOfBase.getParentIfKindOrThrow(SyntaxKind.CallExpression).getArguments();
      const all = `...([] as never as ConstructorParameters<typeof ${fn.getParent().getExtends()?.getExpression().getText()}>)`;
      const blanks = args.some(Node.isSpreadElement) ? [all] : args.map(() => NO_VALUE);
      kept.splice(isMarked ? 0 : 1, 0, `super(${blanks.join(", ")});`);
    }

    return `${this.signatureOf(fn, body)}{\n${block(kept, indent)}${indent}}`;
  }

  private signatureOf(fn: FunctionNode, body: Node): string {
    if (isPrivate(fn)) return "private constructor() ";
    // A comment after an arrow belongs to the answer.
    if (Node.isArrowFunction(fn)) return `${this.shown(fn, body.getFullStart())} `;
    // A method that only throws is taken to return nothing, which its base class or interface may not allow.
    const inherits = fn.getParentOrThrow().getChildrenOfKind(SyntaxKind.HeritageClause).length > 0;
    const needsType = inherits && Node.isMethodDeclaration(fn) && !fn.getReturnTypeNode() && !fn.isGenerator();
    if (needsType) return `${this.shown(fn, body.getFullStart())}: ${fn.isAsync() ? "Promise<any>" : "any"} `;
    return this.shown(fn, body.getStart());
  }

  private ofClass(node: ClassNode, name: string, indent: string): string {
    const base = node.getExtends();
    if (base && this.uses(base.getExpression(), this.absent)) {
      throw new CourseError(
        `${placeOf(base)}: the stub of ${name} needs its base class. Declare that with "class", or mark the code that makes it "// @given".`,
      );
    }
    const inner = `${indent}  `;
    const members = node.forEachChildAsArray().filter((child) => child.getPos() >= node.compilerNode.members.pos);
    const kept = [...members, node.getLastChildOrThrow()].flatMap((member) => {
      const { starter, given } = this.marksBefore(member);
      const written = parse("starter.ts", `class Starter {\n${starter.join("\n")}\n}`)
        .getClasses()[0]
        .getMembers();
      const isReplaced = written.flatMap(namesOf).includes(namesOf(member)[0]);
      const code = given ?? (isReplaced ? undefined : this.ofMember(member, name, inner));
      return code || starter.length > 0 ? [...starter, code ?? []].flat().join(`\n${inner}`) : [];
    });
    const head = this.shown(node, node.getFirstChildByKindOrThrow(SyntaxKind.OpenBraceToken).getFullStart());
    return kept.length > 0
      ? `${head} {\n${kept.map((code) => block([code], indent)).join("\n")}${indent}}`
      : `${head} {}`;
  }

  /** Nothing, for a member that only the class's own code can use. */
  private ofMember(member: Node, owner: string, indent: string): string | undefined {
    if (Node.isIndexSignatureDeclaration(member)) return this.shown(member);
    const [own] = namesOf(member);
    const key = member.getFirstChildByKind(SyntaxKind.ComputedPropertyName);
    if (!own || (key && this.needsAnswer(key))) return undefined;
    // Without a private constructor, the fields that it sets would not compile.
    if (isPrivate(member) && !(Node.isConstructorDeclaration(member) && member.hasBody())) return undefined;
    const name = /^[\w$]+$/.test(own) ? `${owner}.${own}` : /^\[Symbol\.\w+\]$/.test(own) ? owner + own : owner;
    const code = this.of(member, name, indent);
    return isPrivate(member) ? code : withDoc(member, /[;}]$/.test(code) ? code : `${code};`, indent);
  }
}
