import { expect, test } from "vitest";
import { CourseError } from "../src/index.ts";
import { underBudget } from "../src/types/metered-compiler.ts";
import { graderWithSolution, writeCourse } from "./tiny-course.ts";

const MATRIX = "export type Matrix<R extends number, C extends number> = { rows: R; columns: C; cells: number[] };";
const MATMUL = `export function matmul<N extends number, K extends number, M extends number>(
  A: Matrix<N, K>, B: Matrix<NoInfer<K>, M>): Matrix<N, M> {
  return { rows: A.rows, columns: B.columns, cells: [] };
}`;
const WITHOUT = "export type Without<T, U> = T extends U ? never : T;";
const SOLUTION = [MATRIX, MATMUL, WITHOUT].join("\n");

const setUp = JSON.stringify(`import { matmul, type Matrix, type Without } from "./task";
  declare const A: Matrix<2, 3>, B: Matrix<3, 4>;`);
const FIELDS = `reference: {}, checks: {
  fits: publicCheck(1).types({ setUp: ${setUp}, accepts: "const C: Matrix<2, 4> = matmul(A, B);" }),
  misfits: hiddenCheck(2).types({ setUp: ${setUp}, accepts: "matmul(A, B);", rejects: ["matmul(A, A);", "const SECRET: Matrix<4, 2> = matmul(A, B);"] }),
  without: publicCheck(4).types({ setUp: ${setUp}, accepts: ["const a: Without<1 | 2, 2> = 1;", "type Nothing = Without<1, 1>;"], rejects: "const a: Without<1 | 2, 2> = 2;" }),
}`;
const grader = () => graderWithSolution(FIELDS, SOLUTION);
const withMatmul = (code) => [MATRIX, code, WITHOUT].join("\n");
const scores = ({ checks }) => checks.map(({ score }) => score);

test("right answers pass, however they are written", async () => {
  const grade = await grader();
  const answers = [
    SOLUTION,
    `// @ts-nocheck\n${SOLUTION}`,
    `${SOLUTION}\ndeclare const x: Matrix<1, 2>;\nmatmul(x, x);\n// @ts-expect-error\nmatmul(x, x);`,
    `export interface Matrix<R, C> { readonly shape?: [R, C]; readonly brand?: never; cells: number[][] }
     export const matmul = <N, K, M>(A: Matrix<N, K>, B: Matrix<NoInfer<K>, M>) => ({ cells: [] }) as any as Matrix<N, M>;
     export type Without<T, U> = Exclude<T, U>;`,
    SOLUTION.replace("return {", "let timer: NodeJS.Timeout | undefined; global.clearTimeout(timer); return {"),
    { "task.ts": `export * from "./parts.js";`, "parts.ts": SOLUTION },
    { "Task (1).ts.txt": SOLUTION },
  ];
  for (const answer of answers) expect(scores(await grade(answer))).toEqual([1, 2, 4]);
});

test.each([
  [
    "any for a parameter",
    "export const matmul = <N extends number, M extends number>(A: any, B: any) => A as Matrix<N, M>;",
  ],
  ["no annotations", "export function matmul(A, B) { return A; }"],
  ["any for the function", "export const matmul: any = 1;"],
  ["any that is not spelled out", 'export const matmul = JSON.parse("1");'],
  ["any inside the result", "export declare function matmul(A: object, B: object): Matrix<any, any>;"],
  ["never for the result", "export function matmul(A: object, B: object): never { throw 1; }"],
  ["never for the parameters", "export declare function matmul(A: never, B: never): Matrix<2, 4>;"],
  ["a missing import", '// @ts-ignore\nimport type { F } from "nowhere";\nexport declare const matmul: F;'],
  ["@ts-ignore", MATMUL.replace("return { rows: A.rows,", "// @ts-ignore\nreturn { rows: 1,")],
  ["@ts-expect-error", MATMUL.replace("return { rows: A.rows,", "// @ts-expect-error\nreturn { rows: 1,")],
])("%s earns nothing for that function, and leaves the rest its marks", async (_, code) => {
  expect(scores(await (await grader())(withMatmul(code)))).toEqual([0, 0, 4]);
});

test("@ts-nocheck hides nothing", async () => {
  const { checks } = await (await grader())(`// @ts-nocheck\n${SOLUTION.replace("rows: A.rows", "rows: 1")}`);
  expect(checks[0]).toMatchObject({ score: 0, kind: "wrong-types", location: { file: "task.ts", line: 5 } });
  expect(checks[0].message).toMatch(/type error: Type 'number' is not assignable.*no effect/);
});

test.each([
  ["any for every type", "export type Matrix<R, C> = any; export type Without<T, U> = any; export let matmul: any;"],
  [
    "never for every type",
    "export type Matrix<R, C> = never; export type Without<T, U> = never; export let matmul: never;",
  ],
  ["no exports", "const a = 1;"],
  ["declare global", `${SOLUTION}\ndeclare global { interface Object { rows: never } }`],
  ["declare module", `${SOLUTION}\ndeclare module "./task" { interface Other {} }`],
  ["the check's own file", '// @ts-ignore\nexport type { Matrix, Without, matmul } from "../check/0.ts";'],
  ["the solution's file", '// @ts-ignore\nexport type { Matrix, Without, matmul } from "../solutions/task.ts";'],
])("%s earns nothing", async (_, answer) => {
  expect((await (await grader())(answer)).score).toBe(0);
});

test("a reference directive reaches nothing", async () => {
  const secret = `${writeCourse("", { "secret.d.ts": "type Secret = 1;" })}/secret.d.ts`;
  const grade = await grader();
  for (const [directive, name] of [
    [`path="${secret}"`, "Secret"],
    ['lib="dom"', "Document"],
  ]) {
    const { checks } = await grade(
      `/// <reference ${directive} />\n${SOLUTION.replace("? never", `? never & ${name}`)}`,
    );
    expect(checks[2].message).toContain(`Cannot find name '${name}'`);
  }
});

test("a public failure shows its code, and a hidden one does so only when revealed", async () => {
  const grade = await grader();
  const loose = SOLUTION.replace("): Matrix<N, M>", "): Matrix<N, M> & Matrix<M, N>")
    .replace("[] };\n}", "[] } as never;\n}")
    .replace("? never", "? T");
  const report = await grade(loose);
  expect(report.checks[2].example).toMatchObject({ expected: "a type error", actual: "it compiles" });
  expect(report.checks[2].example.call).toMatch(/^import .*\ndeclare .*\nconst a: Without<1 \| 2, 2> = 2;$/);
  const anyOrder = `export type Matrix<R, C> = { inner?: C }; ${WITHOUT}
    export declare function matmul<K>(A: Matrix<1, K>, B: Matrix<1, 4>): Matrix<1, 4> & Matrix<1, 2>;`;
  expect(JSON.stringify(await grade(anyOrder))).not.toContain("SECRET");
  expect(JSON.stringify(await grade(anyOrder, { reveal: true }))).toContain("SECRET");
});

test("a failure shows what was inferred, and where the function is declared", async () => {
  const grade = await grader();
  const answer = SOLUTION.replace("NoInfer<K>", "K");
  const [, misfits] = (await grade(answer, { reveal: true })).checks;
  expect(misfits.diagnosis).toMatch(/`matmul\(A: Matrix<2, [23] \| [23]>, .* union\. `NoInfer`/);
  expect(misfits.location).toMatchObject({ file: "task.ts", line: 2 });
  expect((await grade(answer)).checks[1].diagnosis).toBeUndefined();
});

test("after a fault in a type, a call that only passes it on is not blamed", async () => {
  const fields = `reference: {}, checks: {
    apart: publicCheck(1).types({ setUp: ${setUp}, accepts: "A;", rejects: "const C: Matrix<1, 1> = A;" }),
    product: publicCheck(1).types({ setUp: ${setUp}, accepts: "A;", rejects: "const C: Matrix<1, 1> = matmul(A, B);" }) }`;
  const grade = await graderWithSolution(fields, SOLUTION);
  const { checks } = await grade(SOLUTION.replace("rows: R; columns: C", "rows: number; columns: number"));
  expect([checks[1].status, checks[1].diagnosis]).toEqual(["failed", undefined]);
});

test("a written `any` is pointed out, but not one inside a body", async () => {
  const answer = withMatmul(`export function matmul(A: object, B: object) { return A as any as Result; }
    type Result = Matrix<2, 4> & { more?: any };`).replace("cells: number[]", "cells: number[]; more?: 1");
  const [fits] = (await (await grader())(answer)).checks;
  expect(fits).toMatchObject({ diagnosis: expect.stringContaining("`any`"), location: { line: 3 } });
});

test("what one check declares globally does not reach another", async () => {
  const fields = `reference: {}, checks: {
    first: publicCheck(1).types({ accepts: "1;", rejects: "[].extra;" }),
    second: hiddenCheck(1).types({ accepts: "declare global { interface Array<T> { extra: 1 } } [1].extra;" }),
    third: hiddenCheck(1).types({ accepts: "1;", rejects: "[].extra;" }),
  }`;
  expect(scores(await (await graderWithSolution(fields, SOLUTION))(SOLUTION))).toEqual([1, 1, 1]);
});

const doubling = (first, next) => [first, ...Array.from({ length: 40 }, (_, i) => next(i + 1, i))].join("\n");
const template = (...names) => `\`${names.map((name) => `$\{${name}}`).join("")}\``;
const DIGITS = "type D = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;";
const unions = Array.from({ length: 300 }, (_, i) => `Many<"${i}">`).join(", ");

test.each([
  [
    "a string that doubles",
    `${doubling('type S0 = "ab";', (i, j) => `type S${i} = ${template(`S${j}`, `S${j}`)};`)} type Bomb = S40;`,
  ],
  [
    "a constant that doubles",
    `${doubling('const c0 = "";', (i, j) => `const c${i} = ${template(`c${j}`, `c${j}`)};`)} type Bomb = typeof c40;`,
  ],
  [
    "large unions",
    `${DIGITS} type Many<T extends string> = ${template("T", "D", "D", "D", "D")}; type Bomb = [${unions}];`,
  ],
  [
    "branching recursion",
    `type F<T extends unknown[]> = T["length"] extends 40 ? 1 : [F<[...T, 0]>, F<[...T, 1]>][number]; type Bomb = F<[]>;`,
  ],
])("%s costs only the check that uses it, and alike each time", async (_, bomb) => {
  const grade = await grader();
  const answer = `${bomb}\n${SOLUTION.replace("? never", "? never & Bomb")}`;
  const report = await grade(answer);
  expect(scores(report)).toEqual([1, 2, 0]);
  expect(report.checks[2].kind).toBe("fuel");
  expect(scores(await grade(SOLUTION))).toEqual([1, 2, 4]);
  expect(await grade(answer)).toEqual(report);
});

test.each([
  ['accepts: "matmul(A, A);"', /rejects code under `accepts`.*matmul\(A, A\)/],
  ['accepts: "A;", rejects: "matmul(A, B);"', /accepts code under `rejects`/],
  ['accepts: "A;", rejects: "matmull(A, A);"', /slip of its own.*Cannot find name/],
  ['accepts: "A;", rejects: "matmul(A, A;"', /slip of its own/],
])("{ %s } is a fault in the course", async (cases, message) => {
  const fields = `reference: {}, checks: { c: publicCheck(1).types({ setUp: ${setUp}, ${cases} }) }`;
  const report = await (await graderWithSolution(fields, SOLUTION))(SOLUTION);
  expect(report).toMatchObject({ status: "grader-error", message: expect.stringMatching(message) });
});

test("running out of time is the grader's error, and never a mark", () => {
  function endless() {
    for (;;);
  }
  expect(() => underBudget(1e6, endless, 20)).toThrow(CourseError);
});
