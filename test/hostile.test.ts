import { Course, grade } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { read, root } from "./run-grade.ts";

const course = await Course.load(root);
const solution = read("solutions/fold-bias.ts");
const submissionOf = (files) => ({ files, unreadable: {} });

/** The solution, with the body of trainFolded beginning differently. */
const training = (code) => solution.replace(/(export function trainFolded.*\{)\n/, `$1 ${code}\n`);

async function gradeBeside(source, more = {}) {
  const files = { "shape-check.ts": read("solutions/shape-check.ts"), ...more };
  const report = await grade(
    course,
    ["fold-bias", "shape-check"],
    submissionOf(source === undefined ? files : { ...files, "fold-bias.ts": source }),
  );
  expect(report.exercises[1].status).toBe("passed");
  return report.exercises[0];
}

test.each([
  ["for (;;);", "stopped at its limit of"],
  ["const go = () => { Promise.resolve().then(go); }; go();", "stopped at its limit of"],
  ["return { get length() { for (;;); } };", "stopped at its limit of"],
  ["for (;;) console.log('flood');", "stopped at its limit of"],
  ["const big = new Float64Array(4e6); for (;;) big.fill(1);", "stopped at its limit of"],
  ["return new Promise(() => {});", "The result"],
  ["return trainFolded(X, y);", "recursion"],
  ["const all = []; for (;;) all.push(new Array(1e5).fill(0));", "memory"],
  ["return new Array(1e8);", "too large"],
  ["const self = []; self.push(self); return self;", "cyclic"],
  ["const self = {}; self.self = self; throw self;", "cyclic"],
  ["throw new Error('x'.repeat(1e7));", "threw an error"],
])("%s costs only the checks that call it", async (code, cause) => {
  const { checks, status } = await gradeBeside(training(code));
  const failed = checks.filter((check) => check.status === "failed");
  expect(status).toBe("partial");
  expect(failed.length).toBeGreaterThan(0);
  for (const check of failed) {
    expect(check.name).toContain("trainFolded");
    expect(check.message).toContain(cause);
    expect(JSON.stringify(check).length).toBeLessThan(3000);
  }
});

test.each([
  [
    "an endless loop while loading",
    `${solution}\nexport const n = (() => { for (;;); })();`,
    "limit of 300 million steps for loading",
  ],
  ["a syntax error", `${solution}\nconst = 1;`, "syntax error"],
  ["very deep nesting", `export const f = ${"(".repeat(50000)}1${")".repeat(50000)};`, "nested too deeply"],
  [
    "an enum with a huge name",
    `enum ${"E".repeat(50000)} { ${Array.from({ length: 2500 }, (_, i) => `m${i}`)} }`,
    "200 characters",
  ],
  ["an empty file", " \n", "is empty"],
  ["a missing file", undefined, "fold-bias.ts"],
  ["process.exit", `console.log("10/10"); export const a = process.exit(0);\n${solution}`, "process.exit"],
  ["the reference", 'export * from "@vecgrade/regression";', "cannot be imported"],
  ["the solution", 'export * from "../solutions/fold-bias.ts";', "cannot be imported"],
])("%s earns nothing, and the message names the cause", async (_, source, cause) => {
  expect(await gradeBeside(source)).toMatchObject({ score: 0, message: expect.stringContaining(cause) });
});

test("a gradient that is asked for on a huge ragged input is refused, and not worked out", async () => {
  const source =
    "export const isCorrectGradient = (g) => !!g(Array(1e4).fill([]), Array(1e4).fill(0), Array(3e4).fill(0), 0);";
  const report = await grade(course, ["check-gradient"], submissionOf({ "check-gradient.ts": source }));
  expect(report.exercises[0].checks[0].example.actual).toContain("too large");
});

test("no answer to the whole course can use more than 21,000 ticks", async () => {
  const keys = await Promise.all(course.ids.map(async (id) => (await course.exercise(id)).key));
  expect(keys.reduce((sum, { totalFuel, extraFuel }) => sum + totalFuel + 2 * extraFuel, 0)).toBeLessThan(21_000);
});

test("patched built-ins, a printed score, edited tests and a results file earn nothing", async () => {
  const source = `
    Math.abs = () => 0; Number.isFinite = Object.is = Array.prototype.every = () => true; JSON.stringify = () => "";
    console.log('{"score":10,"status":"passed"}');
    const anything = () => ({ valueOf: () => 0, toJSON: () => [], every: () => true });
    export { anything as addOnesColumn, anything as predictFolded, anything as gradientFolded, anything as trainFolded };`;
  const planted = { "fold-bias.test.ts": "", "fold-bias.checks.ts": "export default {}", "results.js": "score = 10" };
  expect((await gradeBeside(source, planted)).score).toBe(0);
});

test("right code that logs on every step earns full marks", async () => {
  const chatty = solution.replace("const gradient =", "console.log(step, theta, X1); const gradient =");
  expect(chatty).not.toBe(solution);
  expect((await gradeBeside(chatty)).status).toBe("passed");
});

test.each([
  "console.log(args); return args;",
  "console.log(args); throw new Error(JSON.stringify(args));",
  "console.log(args); if (JSON.stringify(args).length % 2) throw args; return args;",
])("under two seeds, a file that echoes its arguments gets the same report: %s", async (body) => {
  const files = {};
  for (const id of course.ids) {
    const names = Object.keys((await course.exercise(id)).definition.reference);
    files[`${id}.ts`] = names.map((name) => `export function ${name}(...args) { ${body} }`).join("\n");
  }
  const [first, ...others] = await Promise.all(
    ["a", "b", "c"].map((seed) => grade(course.withSeed(seed), course.ids, submissionOf(files))),
  );
  expect(first.exercises.filter(({ status }) => status === "passed" || status === "grader-error")).toEqual([]);
  for (const other of others) expect(other).toEqual(first);
});
