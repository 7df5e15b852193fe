import type { Binding } from "./code.ts";
import { MOST_VARIABLES, type Site } from "./site.ts";
import { ARRAY, NUMBER, SORT } from "./sorts.ts";

/** What may be missing around a value, by its sort. `$` stands for the value, and `@` for it in brackets. */
const WRAPS: [sort: number, cost: number, forms: string[]][] = [
  [NUMBER, 1.6, ["Math.abs($)"]],
  [NUMBER, 2, ["-@", "Math.floor($)", "Math.ceil($)", "Math.round($)", "Math.sqrt($)", "@ ** 2", "2 * @", "@ / 2"]],
  [NUMBER, 2.2, ["@ || 1"]],
  [SORT.nothing, 2, ["@ ?? 0"]],
  [SORT.boolean, 1.3, ["!@"]],
  [ARRAY | SORT.text, 2, ["@.slice(1)", "@.slice(0, -1)", "@.length", "@[0]"]],
  [ARRAY, 2, ["@.toReversed()", "@.toSorted()", "@.toSorted((a, b) => a - b)", "[...new Set($)]"]],
  [SORT.matrix, 2, ["@.flat()"]],
  [SORT.text, 2, ["@.toLowerCase()", "@.toUpperCase()", "@.trim()", "Number($)"]],
];

export function addStep(site: Site): void {
  const { code, node, parent, sort } = site;
  const init = code.bindingOf(node)?.defs[0];
  // A variable that is set once and read once is better edited where it is set.
  if (init?.type === "Variable" && init.node.init && code.bindingOf(node)?.references.length === 2) return;
  if (code.startsStatement(node)) return;
  const fill = (form: string): string =>
    form.replace(/[$@]/, (sign) => (sign === "$" ? site.text : code.tightText(node)));
  const operator = Reflect.get(parent, "operator");
  if (sort & SORT.whole && !(parent.type === "BinaryExpression" && (operator === "+" || operator === "-"))) {
    const sum = (tail: string): string =>
      (/^[-+*/%]$/.test(Reflect.get(node, "operator")) ? site.text : fill("@")) + tail;
    site.become("off-by-one", 1.4, [sum(" + 1"), sum(" - 1")]);
  }
  if (sort === SORT.whole && parent.type === "ReturnStatement") {
    site.become(
      "missing",
      1.6,
      site.names(ARRAY).map((name) => `${name}[${site.text}]`),
    );
  }
  // A factor can go anywhere in a product, so it is tried only around the whole.
  const isFactor =
    parent.type === "BinaryExpression" && (operator === "*" || (operator === "/" && parent.left === node));
  for (const [fits, cost, forms] of WRAPS) {
    const useful = forms.filter(
      (form) => !(isFactor && /^-|^2 \*|\/ 2$/.test(form)) && !(sort === SORT.whole && /floor|ceil|round/.test(form)),
    );
    if (sort & fits) site.become("missing", cost, useful.map(fill));
  }
  if (sort & ARRAY) {
    const takesOne = ({ defs: [{ type, node }] }: Binding): boolean =>
      type === "ImportBinding" || (Reflect.get(node, "init") ?? node).params?.length === 1;
    const functions = code.bindingsAt(node).filter(takesOne).slice(0, MOST_VARIABLES);
    site.become(
      "missing",
      2,
      functions.map(({ name }) => `${name}(${site.text})`),
    );
  }
  if (!(sort & NUMBER) || Reflect.get(parent, "property") === node) return;
  if (node.type === "BinaryExpression" && node.operator === "-") site.become("missing", 1.35, [fill("Math.abs($)")]);
  if (sort === SORT.whole) {
    const counts = site.variables(NUMBER).filter((variable) => site.sighting.sortOf(variable) === SORT.whole);
    site.become(
      "missing",
      1.9,
      counts.flatMap(({ name }) => (name === site.text ? [] : fill(`@ % ${name}`))),
    );
  }
  if (!isFactor) addTerm(site);
}

/** The cost of a step that would take the failing example's wrong number to the right one. */
const CLOSES_GAP = 1.45;

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
};

/** A variable's first value is known to six digits. */
function closesGap({ hints: { gap } }: Site, sign: string, term: number): boolean {
  if (!gap) return false;
  const [actual, expected] = gap;
  return Math.abs(OPERATIONS[sign](actual, term) - expected) < 1e-4 * Math.abs(actual - expected);
}

/** A factor or a term, such as `/ n` or `+ b`. */
function addTerm(site: Site): void {
  const { code, node, sighting } = site;
  const value = code.tightText(node);
  const add = (signs: string, term: string, number: number): void => {
    for (const sign of signs)
      site.become("missing", closesGap(site, sign, number) ? CLOSES_GAP : 2.8, [`${value} ${sign} ${term}`]);
  };
  if (closesGap(site, "*", -1)) site.become("missing", CLOSES_GAP, [`-${value}`]);
  if (closesGap(site, "*", 2)) site.become("missing", CLOSES_GAP, [`2 * ${value}`]);
  if (closesGap(site, "/", 2)) site.become("missing", CLOSES_GAP, [`${value} / 2`]);
  for (const variable of site.variables(NUMBER))
    add("*/+-", variable.name, Number(sighting.firstValueOf(variable)?.[2]));
  for (const list of site.variables(ARRAY | SORT.text)) {
    add("*/", `${list.name}.length`, Number.parseInt(sighting.firstValueOf(list)?.[1] ?? "", 10));
  }
}
