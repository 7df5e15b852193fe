import type { Session } from "@vecgrade/sandbox";

const NAME = /[\p{ID_Start}_$][\p{ID_Continue}$]*/u.source;
/** A number, or a name such as `DEFAULTS.steps`. */
const VALUE = String.raw`(-?\.?\d[\d_.e]*|${NAME}(?:\.${NAME})*)`;

const HEAD = /^(?:function\b[^(]*|[\w$]*\s*)\(([^()]*)\)\s*(?:=>)?\s*\{?/;
const PARAMETER = new RegExp(String.raw`^\s*(?:(${NAME})\s*(?:=\s*${VALUE}\s*)?)?$`, "u");
/** `if (a === undefined) a = 1;`, `a ??= 1;` or `a = a ?? 1;` */
const FILLING = new RegExp(
  String.raw`\s*(?:if\s*\(\s*(${NAME})\s*===?\s*undefined\s*\)\s*\1\s*=|(${NAME})\s*(?:\?\?=|=\s*\2\s*\?\?))\s*${VALUE}\s*;`,
  "guy",
);

/** The code of each parameter's default, from a plain signature and the statements that open the body. */
function defaultsIn(source: string): (string | undefined)[] {
  const [head = "", list = ""] = HEAD.exec(source) ?? [];
  const parameters = list.split(",").map((parameter) => PARAMETER.exec(parameter));
  if (parameters.includes(null) || source.includes("arguments")) return [];
  const names = parameters.map((parameter) => parameter?.[1]);
  const fillings = [...source.slice(head.length).matchAll(FILLING)];
  return parameters
    .map((parameter, i) => parameter?.[2] ?? fillings.find(([, a, b]) => (a ?? b) === names[i])?.[3])
    .map((code) => (names.includes(code?.split(".")[0]) ? undefined : code));
}

export function declaredDefault(session: Session, name: string, position: number): number | undefined {
  const code = defaultsIn(session.sourceOf(name))[position];
  if (code === undefined) return undefined;
  const literal = Number(code.replaceAll("_", ""));
  const value = Number.isNaN(literal) ? session.lookUp(code) : literal;
  return typeof value === "number" ? value : undefined;
}
