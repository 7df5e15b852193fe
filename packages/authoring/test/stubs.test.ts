import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { makeStub } from "../src/stubs/make-stub.ts";
import { edit, readIn, wordsCourse } from "./words-course.ts";

const stubOf = (solution) => makeStub("solutions/task.ts", solution).replace(/^.*\n/, "");

test("a stub holds signatures, their doc comments and the types that they use", () => {
  const stub = stubOf(`import { secretTool, type Row } from "library";
type SecretShape = { a: number };
interface Options { by: number }
// A secret note.
function secretHelper(shape: SecretShape): number { return secretTool(shape); }
/** Does it. */
export function f(row: Row, options: Options, steps = 5): number {
  // Another secret.
  return secretHelper({ a: 1 }); // And one more secret.
}`);
  expect(stub).toBe(`import type { Row } from "library";

interface Options { by: number }

/** Does it. */
export function f(row: Row, options: Options, steps = 5): number {
  throw new Error("f is not written yet");
}
`);
});

test("@given keeps one statement, and @stub adds code, also with CRLF", () => {
  const solution = `// @given
const LIMIT = 3;
const SECRET = 4;
export function f(x: number): number {
  // @given
  const y = x * LIMIT;
  const secret = y + SECRET;
  /* @stub
  // Go on from here.
  let total = y;
  */
  return secret;
  // @stub return total;
}`;
  expect(stubOf(solution)).toBe(`const LIMIT = 3;

export function f(x: number): number {
  const y = x * LIMIT;
  // Go on from here.
  let total = y;
  return total;
}
`);
  expect(stubOf(solution.replaceAll("\n", "\r\n"))).toBe(stubOf(solution));
});

test("overloads keep their signatures", () => {
  const stub = stubOf(`export function f(x: number): number;
export function f(x: string): string;
export function f(x: unknown): unknown { return "secret" + x; }`);
  expect(stub.match(/export function f/g)).toHaveLength(3);
  expect(stub).not.toContain("secret");
});

test.each([
  ["export function f() {\n  // @gven\n  return 1;\n}", "solutions/task.ts:2: this is not a mark"],
  ["export function f() {\n  return 1;\n  // @given\n}", "solutions/task.ts:3: this is not a mark"],
  [
    "export function f() {\n  for (;;) {\n    // @given\n    g();\n  }\n}",
    "solutions/task.ts:3: a mark has no effect here",
  ],
  ["export function f() {\n  g(); // @given\n  h();\n}", "solutions/task.ts:2: a mark has no effect here"],
  [
    "// @given\nexport function f() {\n  // @stub return 0;\n  return 1;\n}",
    "solutions/task.ts:3: a mark has no effect here",
  ],
  ["export const f = () =>\n  // @given\n  1;", "solutions/task.ts:2: a mark has no effect here"],
  ["export function f() {\n  return (1;\n}", "solutions/task.ts:2: ')' expected"],
  ["// @given\nfunction g() {\nexport function f() { return 'secret'; }", "solutions/task.ts:3: '}' expected"],
])("%j is refused", (solution, message) => {
  expect(() => stubOf(solution)).toThrow(message);
});

const UNWRITTEN = (name) => `{\n  throw new Error("${name} is not written yet");\n}`;

test.each([
  [
    "/** Doc. */\nexport const f = (x: number): number => secret(x);",
    "/** Doc. */\nexport const f = (x: number): number => F;",
  ],
  ["export const f = async <T>(x: T) => { return secret(x); }", "export const f = async <T>(x: T) => F"],
  ["export let f = function (x = 1) { return secret; };", "export let f = function (x = 1) F;"],
  [
    "export const f: (a: number) => unknown = (a) => (b) => secret;",
    "export const f: (a: number) => unknown = (a) => F;",
  ],
  ["export const f = ((x) => ({ secret })) satisfies Function;", "export const f = ((x) => F) satisfies Function;"],
  [
    "export const f = // secret\n  (x) => // secret\n  secret /* secret */, // secret\n  g = () => secret;",
    `export const f = (x) => F , g = () => ${UNWRITTEN("g")};`,
  ],
  [
    "export const f = () => {\n  // @given\n  const n = 1;\n  // @stub return n;\n  return secret;\n};",
    "export const f = () => {\n  const n = 1;\n  return n;\n};",
  ],
  ["// @stub export const rate = 0;\nexport const rate = secret;", "export const rate = 0;"],
])("%j is stubbed", (solution, stub) => {
  expect(stubOf(solution)).toBe(`${stub.replace(/\bF\b/, UNWRITTEN("f"))}\n`);
});

test.each([
  ['export { matmul as product } from "library";', 'write this export as "export function"'],
  ['import { matmul } from "library"; export default matmul;', 'write this export as "export function"'],
  ["export namespace N { export const a = 1; }", 'write this export as "export function"'],
  ["const mix = (Base) => Base; export class A extends mix(Object) {}", "the stub of A needs its base class"],
  ["export class A { private f() {\n// @given\ng(); } }", "a mark has no effect here"],
])("%j is refused with advice", (solution, advice) => {
  expect(() => stubOf(solution)).toThrow(advice);
});

test("whatever is forgotten or mistyped, no statement without a true mark reaches the stub", () => {
  const mark = fc.constantFrom(
    "",
    "// @given",
    "// given",
    "// @Given",
    "// @give",
    "/* @given */",
    "// @stub",
    "// @ given",
  );
  const marks = fc.array(mark, { minLength: 1, maxLength: 3 });
  const statements = (list, name) => list.map((text, i) => `${text}\nconst ${name}${i} = ${i};`).join("\n");
  fc.assert(
    fc.property(marks, marks, (outer, inner) => {
      let stub = "";
      try {
        stub = stubOf(`${statements(outer, "outer")}\nexport function f() {\n${statements(inner, "inner")}\n}`);
      } catch (error) {
        expect(error.message).toContain("this is not a mark");
        return;
      }
      for (const [name, list] of Object.entries({ outer, inner })) {
        for (const [i, text] of list.entries()) expect(stub.includes(name + i)).toBe(text === "// @given");
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("grade stubs updates untouched files, keeps edited ones, and with --check writes nothing", () => {
  const root = wordsCourse({ fresh: [], begun: [] });
  expect(runGrade(["stubs", "--check"], root).status).toBe(0);
  const edited = ["exercises/begun/begun.ts", "exercises/begun/begun.test.ts"];
  for (const file of edited) writeFileSync(join(root, file), "// Mine.\n");
  for (const id of ["fresh", "begun"]) edit(root, `solutions/${id}.ts`, "a capital", "one capital");
  writeFileSync(
    join(root, "exercises/fresh/fresh.ts"),
    `\ufeff${readIn(root, "exercises/fresh/fresh.ts").replaceAll("\n", "\r\n")}`,
  );
  rmSync(join(root, "exercises/fresh/fresh.test.ts"));

  const checked = runGrade(["stubs", "--check"], root);
  expect(checked).toMatchObject({ status: 1, stdout: expect.stringContaining("fresh.test.ts is out of date") });
  expect(readIn(root, "grader/stubs/fresh.ts")).toContain("a capital");

  expect(runGrade(["stubs"], root).stdout).toContain("Kept exercises/begun/begun.ts");
  for (const file of ["exercises/fresh/fresh.ts", "grader/stubs/begun.ts"])
    expect(readIn(root, file)).toContain("one capital");
  for (const file of edited) expect(readIn(root, file)).toBe("// Mine.\n");
  expect(existsSync(join(root, "exercises/fresh/fresh.test.ts"))).toBe(true);
  expect(runGrade(["stubs", "--check"], root).status).toBe(0);
});

test("the course's own stubs are up to date", () => {
  expect(runGrade(["stubs", "--check"]).stdout).not.toMatch(/^grader.* is out of date/m);
});
