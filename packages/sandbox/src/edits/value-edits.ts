import { type Binding, fieldName } from "./code.ts";
import { replacing } from "./edit.ts";
import type { Site } from "./site.ts";
import { NUMBER, SORT } from "./sorts.ts";

export const MOST_CONSTANTS = 16;

export function changeVariable(site: Site): void {
  const { code, node, parent } = site;
  const binding = code.bindingOf(node);
  const isTarget = /^(Assignment|Update)Expression$/.test(parent.type);
  if (!binding || !(isTarget || code.isValue(node))) return;
  const others = site.variables(site.sighting.sortOf(binding)).filter((other) => other !== binding);
  const isConstant = ({ defs }: Binding): boolean => Reflect.get(defs[0].parent ?? {}, "kind") === "const";
  const usable = code.isValue(node) ? others : others.filter((other) => !isConstant(other));
  const isFraction = (variable: Binding): boolean => !!(site.sighting.sortOf(variable) & SORT.fraction);
  for (const other of usable) {
    // A count and a measurement are seldom taken for one another.
    site.add("variable", isFraction(other) === isFraction(binding) ? 1.2 : 1.6, [replacing(node, other.name)]);
  }
}

export function changeConstant(site: Site, value: unknown): void {
  const like = site.hints.constants.filter((other) => typeof other === typeof value).slice(0, MOST_CONSTANTS);
  if (typeof value === "number") {
    // Adding 0 or multiplying by 1 is a longer way to drop the number.
    const isRight = site.parent.type === "BinaryExpression" && site.parent.right === site.node;
    const neutral = { "+": 0, "-": 0, "*": 1, "/": isRight ? 1 : undefined }[
      Reflect.get(site.parent, "operator") as string
    ];
    const useful = (values: number[]): string[] => values.filter((other) => other !== neutral).map(String);
    // A 0 is seldom written for anything else.
    if (Number.isInteger(value)) site.become("constant", value === 0 ? 1.05 : 1, useful([value - 1, value + 1]));
    site.become("constant", 1.4, useful([0, 1, 2, -1, -value, value / 2, 2 * value]));
    const power = Math.log10(value);
    if (Number.isInteger(power) && power !== 0)
      site.become(
        "constant",
        1.4,
        [-3, -1, 1, 3].map((by) => `1e${power + by}`),
      );
    if (site.parent.type === "VariableDeclarator") site.become("constant", 1.4, ["Infinity", "-Infinity"]);
    site.become("constant", 2.2, like.map(String));
  }
  if (typeof value !== "string") return;
  site.become(
    "constant",
    1.4,
    [...like, " "].filter((other) => other !== value).map((other) => JSON.stringify(other)),
  );
  site.become("variable", 1.5, site.names(SORT.text));
}

/** Another number in a number's place: a variable, a length, an entry or a constant. */
export function changeQuantity(site: Site): void {
  const { node, sort } = site;
  const isCount = !(sort & SORT.fraction) && sort & SORT.whole;
  const isSimple = node.type === "Literal" || node.type === "Identifier" || fieldName(node) === "length";
  if (sort === SORT.text && node.type === "Identifier") {
    site.become(
      "constant",
      2.2,
      site.hints.constants.flatMap((other) => (typeof other === "string" ? JSON.stringify(other) : [])).slice(0, 4),
    );
  }
  if (!(sort & NUMBER)) return;
  if (node.type !== "Identifier") site.become("variable", isSimple ? 1.5 : 2.6, site.names(NUMBER));
  if (!isSimple) return;
  if (node.type === "Literal" && !isCount)
    site.become(
      "variable",
      2.2,
      site.lengths().map((length) => `1 / ${length}`),
    );
  if (isCount) site.become("variable", node.type === "MemberExpression" ? 1.15 : 1.7, site.lengths());
  if (node.type === "Literal")
    site.become(
      "variable",
      1.9,
      site.names(SORT.list).map((name) => `${name}[0]`),
    );
  else site.become("constant", 2.2, ["0", "1", "-1", "2"]);
}
