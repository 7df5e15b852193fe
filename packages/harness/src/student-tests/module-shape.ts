// What students' tests can reach of the tested module. Only its source says which members of a class are private.
import type { Member, ModuleShape } from "@vecgrade/sandbox";
import { ts } from "ts-morph";

const hasModifier = (node: ts.Declaration, flags: ts.ModifierFlags): boolean =>
  !!(ts.getCombinedModifierFlags(node) & flags);

function publicMembersOf({ members }: ts.ClassDeclaration): Member[] {
  const declared = members.flatMap((member): readonly ts.NamedDeclaration[] =>
    ts.isConstructorDeclaration(member)
      ? member.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, member))
      : [member],
  );
  return declared.flatMap((node): Member[] => {
    const name = node.name?.getText() ?? "#";
    if (name.startsWith("#") || hasModifier(node, ts.ModifierFlags.NonPublicAccessibilityModifier)) return [];
    const kind = ts.isMethodDeclaration(node) ? "method" : ts.isAccessor(node) ? "accessor" : "field";
    return [{ name, kind, isStatic: hasModifier(node, ts.ModifierFlags.Static) }];
  });
}

/** `exported` is what the module gives when it is run. */
export function shapeOf(source: ts.SourceFile, exported: Record<string, unknown>): ModuleShape {
  const declarations = new Map(source.statements.filter(ts.isClassDeclaration).map((node) => [node.name?.text, node]));

  /** A class and its ancestors in this file, the nearest first. */
  function lineOf(name: string | undefined): ts.ClassDeclaration[] {
    const node = name === undefined ? undefined : declarations.get(name);
    const base = node?.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
    return node ? [node, ...lineOf(base?.expression.getText())] : [];
  }

  const shape: ModuleShape = { functions: [], constants: [], classes: [] };
  for (const [name, value] of Object.entries(exported)) {
    if (typeof value !== "function") shape.constants.push(name);
    else if (!/^class\b/.test(String(value))) shape.functions.push(name);
    else {
      const line = lineOf(declarations.has(name) ? name : value.name.replace(/^_/, ""));
      const base = line.slice(1).find((node) => (node.name?.text ?? "") in exported)?.name?.text;
      shape.classes.push({
        name,
        base,
        isError: value.prototype instanceof Error,
        members: line.flatMap(publicMembersOf),
      });
    }
  }
  return shape;
}
