import { unwrittenName } from "@vecgrade/harness";
import { TypeChecker } from "@vecgrade/harness/type-errors";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { Sandbox } from "../../sandbox/src/index.ts";
import { makeStub } from "../src/stubs/make-stub.ts";

const stubOf = (solution) => makeStub("solutions/task.ts", solution).replace(/^.*\n/, "");
const types = new TypeChecker(import.meta.dirname, []);
const sandbox = await Sandbox.create();

function exportsOf(stub) {
  const module = { exports: {} };
  const { code } = transformSync(stub, { loader: "ts", format: "cjs", target: "node20" });
  new Function("module", "exports", code)(module, module.exports);
  return module.exports;
}

/** A solution, a use of its stub, and what that use is told is not written. */
const FORMS = [
  ["export function* f() { yield 'secret'; }", (s) => s.f().next(), "f"],
  ["export async function f() { return 'secret'; }", (s) => s.f(), "f"],
  ["export const f = async function* () { yield 'secret'; };", (s) => s.f().next(), "f"],
  ["const f = () => secret(); function secret() {} export { f as g, // secret\n};", (s) => s.g(), "f"],
  ["export default (x: number) => 'secret';", (s) => s.default(), "default"],
  ["export default function () { return 'secret'; }", (s) => s.default(), "default"],
  ["function f() { return 'secret'; } export default f;", (s) => s.default(), "f"],
  ["function f() { return 'secret'; } const secret = 1; export default { g: f };", (s) => s.default.g(), "f"],
  ["export default { f() { return 'secret'; }, g: () => 'secret' };", (s) => s.default.g(), "g"],
  ["export default class { m() { return 'secret'; } }", (s) => new s.default().m(), "default.m"],
  ["export const A = class { static m = () => 'secret'; };", (s) => s.A.m(), "A.m"],
  ["export class A { #secret = 1; get n() { return this.#secret; } }", (s) => new s.A().n, "A.n"],
  ["export class A { *[Symbol.iterator]() { yield 'secret'; } }", (s) => [...new s.A()], "A[Symbol.iterator]"],
  [
    "export class A { constructor(private readonly n: number) {} private secret() {} }",
    (s) => new s.A(),
    "A.constructor",
  ],
  [
    "export class A { n: number; private constructor(secret: number) { this.n = secret; } static of() { return new A(1); } }",
    (s) => s.A.of(),
    "A.of",
  ],
  ["export class E extends Error { constructor() { super('secret'); } }", (s) => new s.E(), "E.constructor"],
  [
    "class B { constructor(a: number, b: string) {} } export class A extends B { constructor(...v: [number, string]) { super(...v); } }",
    (s) => new s.A(),
    "A.constructor",
  ],
  [
    `abstract class B { abstract n(): number; abstract p(): Promise<number>; protected abstract k: string; twice() { return 'secret'; } }
    export class A extends B { k = 'secret'; n() { return 1; } async p() { return 1; } }`,
    (s) => new s.A().twice(),
    "B.twice",
  ],
  [
    `type SecretLink = { next?: SecretLink }; class SecretNode { link?: SecretLink } const secretKey = Symbol();
    function secretMark(m: any, _: unknown) { return m; }
    export class A { static { 'secret'; } private secret?: SecretNode; [secretKey]() {} /* secret */ @secretMark m() {} }`,
    (s) => new s.A().m(),
    "A.m",
  ],
  [
    `const SECRET = { a: 1 }; enum Mode { Secret } type Key = keyof typeof SECRET;
    export function f(k: Key, m: Mode.Secret, { a = SECRET.a } = {}, mode: Mode = Mode.Secret) {}`,
    (s) => s.f(),
    "f",
  ],
  ["export const ALL = ['secret']; export function f(one = ALL[0], n: number) {}", (s) => s.f(), "f"],
];

test.each(FORMS)("the stub of %j hides it, type-checks, loads and is not written yet", async (solution, use, name) => {
  const stub = stubOf(solution);
  expect(stub).not.toMatch(/secret|private readonly/i);
  expect(types.check({ "task.ts": stub }, "task.ts")).toEqual([]);
  await sandbox.load({ files: { "task.ts": stub } }, "task.ts");
  const error = await (async () => use(exportsOf(stub)))().catch((error) => error);
  expect(unwrittenName(error.message)).toBe(name);
});

const NO_VALUE = "undefined as never";

test.each([
  [
    "/** Doc. */\nexport const RATE: number = 0.3;",
    `/** Doc. */\nexport const RATE: number = ${NO_VALUE}; // Not written yet.`,
  ],
  ["export const f = memoize((x) => x);", `export const f = ${NO_VALUE}; // Not written yet.`],
  ["export const { a, b: [c] } = secret;", `export const a = ${NO_VALUE}, c = ${NO_VALUE}; // Not written yet.`],
  ["export default { black: 0 };", `export default ${NO_VALUE};`],
  ["export enum Way { Up = 4, Down }", "export enum Way {\n  // Its members are not written yet.\n}"],
  ["// @given\nexport enum Way { Up }", "export enum Way { Up }"],
  ["// @stub // A hint.\nexport class A {}", "// A hint.\n\nexport class A {}"],
  ["// @stub export class A { n = 0 }\nexport class A { n = 1 }", "export class A { n = 0 }"],
  ["function f() {}\n// @stub export const f = 0;\nexport { f };", "export const f = 0;"],
  ['export * from "./other.ts";', 'export * from "./other.ts";'],
  [
    "function f() { secret(); }\nfunction secret() {}\nmodule.exports = { f };",
    'function f() {\n  throw new Error("f is not written yet");\n}\n\nmodule.exports = { f };',
  ],
  ["exports.f = () => secret;", 'exports.f = () => {\n  throw new Error("f is not written yet");\n};'],
])("%j is stubbed", (solution, stub) => {
  expect(stubOf(solution)).toBe(`${stub}\n`);
});

test("marks work among a class's members and inside its methods", () => {
  const stub = stubOf(`export class A extends Error {
  // @given
  #items: number[] = [];
  // @stub size = 0;
  size = 9;
  constructor() {
    super("secret");
    // @given
    this.name = "A";
  }
  // @stub // Add a method here.
}`);
  expect(stub).toBe(`export class A extends Error {
  #items: number[] = [];

  size = 0;

  constructor() {
    super(undefined as never);
    this.name = "A";
  }

  // Add a method here.
}
`);
});
