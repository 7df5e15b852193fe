import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, root as project, runGrade, writeFiles } from "../../../test/run-grade.ts";
import { edit, readIn } from "./words-course.ts";

const EMPTY = { "grader/course.ts": 'export default { title: "T", seed: "s", library: [], units: [] };' };

const SOLUTION = `export class Tally {
  static made = 0;
  #total = 0;
  constructor() {
    Tally.made++;
  }
  add(n: number): this {
    if (n < 0) throw new RangeError("negative");
    this.#total += n;
    return this;
  }
  get total(): number {
    return this.#total;
  }
}
`;
const SHARED_TEST = `test("adds", () => {
  for (const [numbers, total] of shownCases) expect(totalOf(numbers)).toBeAbout(total);
});`;
const HEAD = `import { expect, test } from "@jest/globals";
import { Tally } from "../src/MyTally.js";
import "./support/matchers";
import { secretCases, shownCases, totalOf } from "./support/cases";
`;
const SECRET_TEST = `test("refuses", () => {
  const before = Tally.made;
  expect(() => new Tally().add(-0.5)).toThrow(RangeError);
  expect([Tally.made - before, totalOf(secretCases)]).toEqual([1, 987654]);
});`;
const SUITE = {
  "src/MyTally.ts": `\ufeff${SOLUTION.replaceAll("\n", "\r\n")}`,
  "test/support/matchers.ts":
    "expect.extend({ toBeAbout: (a, b) => ({ pass: a === b, message: () => 'It is off' }) });",
  "test/support/cases.ts": `import { Tally } from "../../src/MyTally";
export const shownCases = [[[1, 2], 3]], secretCases = [0, 987654];
export const totalOf = (numbers) => numbers.reduce((tally, n) => tally.add(n), new Tally()).total;`,
  "test/all.spec.ts": `${HEAD}${SHARED_TEST}\n${SECRET_TEST}\n`,
  "test/few.spec.ts": `${HEAD}// Ours.\n${SHARED_TEST}\n`,
};

function adopt(files, ...args) {
  const [root, own] = [folderOf(EMPTY), folderOf(files)];
  return { root, ...runGrade(["new", "tally", "--course", root, ...args], own) };
}

function course() {
  const tests = ["--tests", "test/all.spec.ts", "--public-tests", "test/few.spec.ts"];
  const { root, ...ended } = adopt(SUITE, "--solution", "src/MyTally.ts", ...tests);
  expect(ended).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("passes 3 of 3 tests") });
  return root;
}

const scoreOf = (root, answer) =>
  JSON.parse(runGrade(["--json", "--submission", folderOf({ "tally.ts": answer })], root).stdout).score;
const CARELESS = SOLUTION.replace("n < 0", "false");

test("a suite with helpers and its own names is adopted, graded and verified", () => {
  const root = course();
  expect(readIn(root, "solutions/tally.ts")).toBe(SOLUTION);
  expect(readIn(root, "grader/tally.test.ts")).toContain('import { Tally } from "./tally";');
  expect([SOLUTION, CARELESS].map((answer) => scoreOf(root, answer))).toEqual([3, 2]);

  const { stdout } = runGrade(["verify"], root);
  expect(stdout).toContain("Tally: static made = 0");
  expect(stdout.replace(/\s+/g, " ")).toContain("Add a case to grader/tally.test.ts that it gets wrong");
  expect(stdout).toContain("✗ tally  1 complaint\n");

  edit(root, "solutions/tally.ts", "    this.#total +=", "    if (n === 77) return this;\n    this.#total +=");
  expect(runGrade(["verify"], root).stdout).toContain("solutions/tally.ts:9: no check makes this condition true");
  edit(root, "solutions/tally.ts", "n < 0", "n < -1");
  expect(runGrade(["verify"], root).stdout).toMatch(/the solution does not pass[\s\S]*refuses/);
});

test("a handout has the public tests and only what they use, and runs them under grade and Vitest", () => {
  const [root, handout] = [course(), folderOf()];
  expect(runGrade(["handout", handout], root)).toMatchObject({ status: 0, stderr: "" });
  expect(readIn(handout, "grader/tally.public.test.ts")).toContain("// Ours.");
  for (const entry of readdirSync(join(handout, "grader"), { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) expect(readFileSync(join(entry.parentPath, entry.name), "utf8")).not.toMatch(/987654|refuses/);
  }

  writeFiles(handout, { "node_modules/@vecgrade/": "" });
  symlinkSync(join(handout, "engine"), join(handout, "node_modules/@vecgrade/harness"), "junction");
  const installed = { esbuild: "packages/harness", "ts-morph": "packages/harness", vitest: "." };
  for (const [name, owner] of Object.entries(installed)) {
    symlinkSync(join(project, owner, "node_modules", name), join(handout, "node_modules", name), "junction");
  }
  const run = (...args) => spawnSync(process.execPath, args, { cwd: handout, encoding: "utf8" });
  const vitest = () => run("node_modules/vitest/vitest.mjs", "run", "--root", "exercises");
  expect(vitest()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Tally.constructor is not written yet"),
  });
  writeFiles(handout, { "exercises/tally/tally.ts": CARELESS });
  expect(vitest().status).toBe(0);
  expect(JSON.parse(run("engine/bin/grade.js", "--json").stdout).exercises[0]).toMatchObject({
    score: 1,
    checkedElsewhere: 2,
  });
});

test.each([
  [
    { "exercises/tally/README.md": "[See](a.txt)", "exercises/tally/a.txt": SECRET_TEST },
    "a hidden test from grader/tally.test.ts",
  ],
  [{ "grader/tally.public.test.ts": 'import "./tally.test.ts";' }, "grader/tally.test.ts would be handed out"],
  [
    {
      "grader/tally.public.test.ts":
        'import { Tally } from "../solutions/tally.ts"; import * as mine from "./tally"; test("t", () => expect(new mine.Tally().total).toBe(new Tally().total));',
    },
    "which is in the staff-only solutions/tally.ts",
  ],
])("leak %# stops the handout", (files, message) => {
  const root = writeFiles(course(), files);
  expect(runGrade(["handout", folderOf()], root)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("an export grades with the tests, with nothing installed", () => {
  const out = folderOf();
  expect(runGrade(["export", "prairielearn", out], course())).toMatchObject({ status: 0, stderr: "" });
  const scoreThere = (answer) => {
    const args = ["engine/bin/grade.js", "--json", "--submission", folderOf({ "tally.ts": answer })];
    return JSON.parse(
      spawnSync(process.execPath, args, { cwd: join(out, "serverFilesCourse/vecgrade"), encoding: "utf8" }).stdout,
    ).score;
  };
  expect([SOLUTION, CARELESS].map(scoreThere)).toEqual([3, 2]);
});

test("hidden tests may expect what only the hidden data gives", () => {
  const testOf = (total) => `import { total } from "./sum"; it("is right", () => expect(total()).toBe(${total}));`;
  const files = {
    "sum.ts":
      'import rows from "./rows.json";\nimport { add } from "./add";\nexport const total = (): number => rows.reduce(add);\n',
    "add.ts": "export const add = (a: number, b: number): number => (b > 9 ? a : a + b);\n",
    "rows.json": "[1, 2]",
    "sum.test.ts": testOf(3),
  };
  const { root, status } = adopt(files, "--solution", "sum.ts", "--public-tests", "sum.test.ts");
  expect([status, readIn(root, "exercises/tally/add.ts")]).toEqual([
    0,
    expect.stringContaining("add is not written yet"),
  ]);
  writeFiles(root, {
    "grader/hidden/tally/rows.json": "[5, 9, 10]",
    "grader/tally.test.ts": testOf(14).replace("sum", "tally"),
  });
  expect(runGrade(["verify"], root)).toMatchObject({ status: 0, stderr: "" });
  expect(scoreOf(root, "export const total = () => 3;")).toBe(1);
});

const ONE = "export const one = () => 1;";
const testing = (from) => `import { one } from "${from}"; test("one", () => expect(one()).toBe(1));`;

test.each([
  ["the stub, with the solution elsewhere", { "a.ts": ONE, "b.ts": "", "t.ts": testing("./b.ts") }],
  ["a file that is not there", { "a.ts": ONE, "t.ts": testing("../lib/b") }],
  [
    "CommonJS",
    {
      "a.ts": "module.exports = { one: () => 1 };",
      "t.ts": testing("").replace(/import.*""/, 'const { one } = require("./a")'),
    },
  ],
])("tests may import %s", (_, files) => {
  const { root, status, stdout } = adopt(files, "--solution", "a.ts", "--tests", "t.ts");
  expect([status, stdout]).toEqual([0, expect.stringContaining("passes 1 of 1 test.")]);
  expect(readIn(root, "exercises/tally/tally.ts")).toContain("one is not written yet");
});

test("another file of the solution may bear the exercise's name, and give the tests a type", () => {
  const files = {
    "index.ts": 'export * from "./tally";',
    "tally.ts": `export type One = 1; ${ONE}`,
    "t.ts": `import type { One } from "./tally"; ${testing("./index")}`,
  };
  const { root, status } = adopt(files, "--solution", "index.ts", "--tests", "t.ts");
  expect([status, readIn(root, "exercises/tally/tally.ts")]).toEqual([0, expect.stringContaining('"./tally-part.ts"')]);
});

test("it says which tests the solution fails, and that some are skipped", () => {
  const files = { "a.ts": ONE.replace("1", "2"), "t.ts": `${testing("./a")} xit("later", () => {});` };
  const { status, stdout } = adopt(files, "--solution", "a.ts", "--tests", "t.ts");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/It fails "one": expected 2 to be 1.*\nSkipped tests/)]);
});

test.each([
  [{ "t.ts": "" }, "There is no file a.ts"],
  [{ "a.ts": ONE, "t.ts": 'test("x", () => {});' }, "t.ts: It does not import the code under test"],
  [{ "a.ts": ONE, "t.ts": 'import "./b"; import "./c";' }, "not clear which of ./b and ./c"],
  [{ "a.ts": 'export * from "./b";', "b.ts": ONE, "t.ts": `import "./a"; ${testing("./b")}` }, "part of the solution"],
  [{ "a.ts": 'import "./gone";', "t.ts": testing("./a") }, '"./gone", which cannot be found'],
  [{ "a.ts": "export function (", "t.ts": testing("./a") }, "solutions/tally.ts:1"],
])("%j is refused, and nothing is written", (files, message) => {
  const { root, status, stderr } = adopt(files, "--solution", "a.ts", "--tests", "t.ts");
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect([readdirSync(join(root, "grader")), readIn(root, "grader/course.ts")]).toEqual([
    ["course.ts"],
    EMPTY["grader/course.ts"],
  ]);
});

test.each([
  ["the solution", "../src/MyTally"],
  ["a stub", "../start/tally"],
])("a test that reaches %s only through a helper keeps its helper", (_, tested) => {
  const files = {
    "src/MyTally.ts": SOLUTION,
    "start/tally.ts": "export class Tally {}",
    "test/tally.helper.ts": `import { Tally } from "${tested}";\nexport const five = () => new Tally().add(5);`,
    "test/tally.spec.ts": 'import { five } from "./tally.helper";\ntest("a", () => expect(five().total).toBe(5));',
  };
  const { stdout } = adopt(files, "--solution", "src/MyTally.ts", "--tests", "test/tally.spec.ts");
  expect(stdout).toContain("passes 1 of 1 test");
});
