import { CourseError, layout } from "@vecgrade/harness";
import { type ArrayLiteralExpression, type Node, SyntaxKind } from "ts-morph";
import { parse } from "../parse.ts";
import { titleOf } from "./template.ts";

const fieldOf = (object: Node | undefined, name: string): Node | undefined =>
  object
    ?.getChildrenOfKind(SyntaxKind.PropertyAssignment)
    .find((field) => field.getName().replace(/["']/g, "") === name)
    ?.getInitializer();

/** The file's text with one more item in the list, laid out like its neighbours. */
function appended(list: ArrayLiteralExpression, item: string): string {
  const text = list.getSourceFile().getFullText();
  const last = list.getElements().at(-1);
  if (!last) return text.slice(0, list.getStart() + 1) + item + text.slice(list.getStart() + 1);
  const lineBreak = /\r?\n[ \t]*$/.exec(text.slice(0, last.getStart()))?.[0];
  // A comment at the end of the last item's line stays with that item.
  const [, comma, comment = ""] = /^(,?)([ \t]*\/\/[^\r\n]*)?/.exec(text.slice(last.getEnd())) as string[];
  const rest = text.slice(last.getEnd() + comma.length + comment.length);
  const gap = lineBreak ?? (comment ? "\n" : " ");
  return `${text.slice(0, last.getEnd())},${comment}${gap}${item}${comma}${rest}`;
}

/** The text of course.ts with `id` at the end of `unit`, which is added if it is new. */
export function enlist(source: string, id: string, unit: string, isNewUnit: boolean): string {
  const objects = parse(layout.course, source).getDescendantsOfKind(SyntaxKind.ObjectLiteralExpression);
  const isUnit = (object: Node): boolean => fieldOf(object, "id")?.getText().slice(1, -1) === unit;
  const owner = objects.find((object) => (isNewUnit ? fieldOf(object, "units") : isUnit(object)));
  const field = isNewUnit ? "units" : "exercises";
  const list = fieldOf(owner, field)?.asKind(SyntaxKind.ArrayLiteralExpression);
  if (!list) {
    throw new CourseError(`${layout.course}: "${id}" can only be added where \`${field}\` is written out as a list.`);
  }
  return appended(list, isNewUnit ? `{ id: "${unit}", title: "${titleOf(unit)}", exercises: ["${id}"] }` : `"${id}"`);
}
