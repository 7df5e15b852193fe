import { expect, test } from "vitest";
import { parse } from "../src/syntax.ts";
import { mutantsOf } from "../src/verify/mutants.ts";

const namesOf = (solution) => mutantsOf("task.ts", solution, ["f"]).map(({ name }) => name);

const SOLUTION = `import { g } from "library";
export function f(v: number[], mode: "a" | 1): number {
  let total = 0;
  for (let i = 0; i < v.length; i++) total += g(v[i], -total);
  console.log("total", total + 1);
  if (!v.every(Boolean)) throw new RangeError("The " + 2 * v.length);
  return Math.max(Math.abs(total), 0.5);
}`;

test("operators, constants, bounds, calls and statements are mutated, but not types, printing or messages", () => {
  expect(namesOf(SOLUTION).map((name) => name.replace("f: ", ""))).toEqual([
    "total = 0 → total = 1",
    "i = 0 → i = 1",
    "i < v.length → i <= v.length",
    "i < v.length → i >= v.length",
    "i++ → i--",
    "drop total += g(v[i], -total);",
    "total += g(v[i], -total) → total -= g(v[i], -total)",
    "total += g(v[i], -total) → total = g(v[i], -total)",
    "g(v[i], -total) → g(-total, v[i])",
    "-total → total",
    "!v.every(Boolean) → v.every(Boolean)",
    "v.every(Boolean) → v.some(Boolean)",
    "drop throw",
    "drop return Math.max(Math.abs(total), 0.5);",
    "Math.max(Math.abs(total), 0.5) → Math.min(Math.abs(total), 0.5)",
    "Math.abs(total) → (total)",
    "Math.max(Math.abs(total), 0.5) → Math.max(Math.abs(total), 1)",
  ]);
});

test("every mutant parses, even where an operator meets its neighbour", () => {
  const solution = `${SOLUTION}\nconst h = (a, b) => [a+-b, a-+b, a- -b, a*-b, a || b || a, { "key": 1 }, 2**53, 1e308];`;
  for (const { name, source } of mutantsOf("task.ts", solution, ["f"])) {
    const file = parse("task.ts", source);
    expect(file.getProject().getProgram().getSyntacticDiagnostics(file), name).toEqual([]);
    expect(source, name).not.toBe(solution);
  }
});

test("names are distinct, and outlast edits elsewhere", () => {
  expect(namesOf("function f(a) { a++; a++; }")).toContain("f: a++ → a-- (2)");
  const edited = `// A note.\n\nconst other = 1;\n${SOLUTION.replace("The ", "Other words").replaceAll("  ", "\t")}`;
  expect(namesOf(edited)).toEqual(expect.arrayContaining(namesOf(SOLUTION)));
});

test("a given helper is left alone, but not a given function that is graded", () => {
  expect(namesOf("// @given\nexport const g = () => 1;\n// @given\nexport const f = () => 2;")).toEqual([
    "f: () => 2 → () => 3",
  ]);
});
