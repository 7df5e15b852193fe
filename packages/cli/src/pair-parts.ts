// Pairs each top-level part of a student's file with the part of the model answer that has its name.
import type { PartPair } from "@vecgrade/reports/solution";
import { ts } from "ts-morph";

function nameOf(statement: ts.Statement): string {
  if (ts.isImportDeclaration(statement)) return "imports";
  if (ts.isExportDeclaration(statement) || ts.isExportAssignment(statement)) return "exports";
  const [declaration] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return (declaration as ts.NamedDeclaration).name?.getText().replace(/\s+/g, " ") ?? "other statements";
}

/** By name, the comments above each part and its code. */
function partsOf(text: string): Map<string, { comments: string; code: string }> {
  const parts = new Map<string, { comments: string; code: string }>();
  const file = ts.createSourceFile("answer.ts", text, ts.ScriptTarget.Latest, true);
  let from = 0;
  for (const statement of file.statements) {
    const [name, start] = [nameOf(statement), statement.getStart()];
    const end = ts.getTrailingCommentRanges(text, statement.end)?.at(-1)?.end ?? statement.end;
    const [comments, code] = [text.slice(from, start).trimStart(), text.slice(start, end)];
    const earlier = parts.get(name);
    parts.set(name, earlier ? { ...earlier, code: `${earlier.code}\n${comments}${code}` } : { comments, code });
    from = end;
  }
  return parts;
}

/** In the model's order, and then the student's own helpers. A comment that both have came with the stub, and is dropped. */
export function pairParts(ownText: string, modelText: string): PartPair[] {
  const sides = [partsOf(ownText), partsOf(modelText)];
  return [...new Set([...sides[1].keys(), ...sides[0].keys()])].map((name) => {
    const parts = sides.map((side) => side.get(name));
    const isShared = parts[0]?.comments === parts[1]?.comments;
    const [own, model] = parts.map((part) => part && (isShared ? "" : part.comments) + part.code);
    return { name, own, model };
  });
}
