import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, root, runGrade } from "../../../test/run-grade.ts";
import { makeStub } from "../src/stubs/make-stub.ts";
import { withoutItsTypes } from "../src/stubs/special-tasks.ts";
import { IDS, KINDS_COURSE, kindsCourse } from "./kinds-course.ts";
import { linkPackages } from "./links.ts";
import { textsIn } from "./shipped-course.ts";

const RIGHT = Object.fromEntries(
  IDS.map((id) => [id, KINDS_COURSE[`solutions/${id}.ts`].replace("../exercises/test-mean", ".")]),
);
const WEAK = {
  pairs: "export type Pair<A, B = A> = (A | B)[];\nexport const swap = (pair: any) => [pair[1], pair[0]];",
  repeats: "export const repeats = (values) => values.some((x, i) => values.indexOf(x) !== i);",
  "test-mean":
    'import { expect, it } from "vitest";\nimport { mean } from "./mean";\nit("one", () => expect(mean([2, 2])).toBe(2));',
};
const handedIn = (answers, folder = "") => Object.fromEntries(IDS.map((id) => [`${folder}${id}.ts`, answers[id]]));
const scoresIn = ({ stdout }) => JSON.parse(stdout).exercises.map(({ score }) => score);
const node = (cwd, ...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });

function courseWithStubs(files = {}) {
  const folder = kindsCourse(files);
  expect(runGrade(["stubs"], folder).status).toBe(0);
  return folder;
}

test("a stub shows no type that is not given", () => {
  const solution = `// @given
export type Size = 1 | 2;
interface Secret { secret: 1 }
/** A box. */
export interface Box<T extends Secret = Secret> { value: T }
// @stub export type Own = "to do";
export type Own = Secret;
export function pick(box: Secret): Secret;
export function pick<const T extends Secret, K extends keyof T>(box: T, key?: K): T[K] { return box[key!]; }
export const isBox = <T,>(x: unknown): x is Box<T & Secret> => !!x;
export class Stack<T extends Secret> implements Secret {
  secret: 1 = 1;
  push<U extends T>(item: U): void {}
  // @given
  size(): Size { return 1; }
}
export class Table extends Map<string, Secret> {}
export default interface Options { secret: Secret }`;
  const stub = makeStub("a.ts", withoutItsTypes("a.ts", solution));
  expect(stub).not.toMatch(/Secret|keyof| is Box/);
  for (const kept of [
    "export type Size = 1 | 2;",
    "/** A box. */\nexport type Box<T = any> = any;",
    'export type Own = "to do";',
    "export function pick(box: any, key?: any): any {",
    "export const isBox = (x: any): any => {",
    "export class Stack<T> {",
    "push(item: any): any {",
    "size(): Size { return 1; }",
    "export class Table extends Map<any, any> {}",
    "export type { Options as default };",
  ]) {
    expect(stub).toContain(kept);
  }
});

test("a stub's types stay hidden whatever its checks import, and if they do not load", () => {
  const importing = (line) => ({ "grader/pairs.checks.ts": `${line}\n${KINDS_COURSE["grader/pairs.checks.ts"]}` });
  const notes = importing('import notes from "../exercises/pairs/notes.md?raw"; notes.trim();');
  const folder = courseWithStubs({ ...notes, "exercises/pairs/notes.md": "A note" });
  expect(readFileSync(join(folder, "grader/stubs/pairs.ts"), "utf8")).toContain("Pair<A, B = any> = any;");
  expect(runGrade(["stubs"], kindsCourse(importing("slip();"))).stderr).toMatch(/pairs.checks.ts must load.*slip/);
});

test("the stub of a student's tests imports a default export", () => {
  const file = "grader/test-mean.checks.ts";
  const folder = courseWithStubs({ [file]: KINDS_COURSE[file].replace("reference: {", "reference: { default: mean,") });
  expect(readFileSync(join(folder, "grader/stubs/test-mean.ts"), "utf8")).toContain("{ default as tested, mean }");
});

test("verify passes each kind, and complains of a fault that the solution's tests miss", () => {
  expect(runGrade(["verify"], courseWithStubs()).stdout).toContain("3 of 3 exercises verified.");
  const thin = courseWithStubs({ "solutions/test-mean.ts": RIGHT["test-mean"].replace("toBe(0)", "toBeDefined()") });
  expect(runGrade(["verify", "test-mean"], thin).stdout).toMatch(/the solution does not pass[\s\S]*they notice NaN/);
});

test("a handout holds no secret, and marks the public checks as the course does, in grade and in Vitest", () => {
  const [course, handout] = [courseWithStubs(), folderOf({})];
  expect(runGrade(["handout", handout], course)).toMatchObject({ status: 0 });
  expect(Object.entries(textsIn(handout)).flatMap(([file, text]) => (text.includes("MARK_IN") ? file : []))).toEqual(
    [],
  );
  linkPackages(handout);
  for (const name of ["esbuild", "ts-morph", "vitest"]) {
    symlinkSync(realpathSync(join(root, "node_modules", name)), join(handout, "node_modules", name), "junction");
  }
  const publicChecks = ({ stdout }) =>
    JSON.parse(stdout).exercises.flatMap(({ checks }) => checks.filter(({ visibility }) => visibility === "public"));

  for (const [answers, scores] of [
    [RIGHT, [2, 2, 3]],
    [WEAK, [0, 1, 1.75]],
  ]) {
    for (const folder of [course, handout]) {
      for (const id of IDS) writeFileSync(join(folder, `exercises/${id}/${id}.ts`), answers[id]);
    }
    const run = node(handout, "engine/bin/grade.js", "--json");
    const checks = publicChecks(run);
    expect(checks).toEqual(publicChecks(runGrade(["--json"], course)));
    expect(scoresIn(run)).toEqual(scores);

    const { testResults } = JSON.parse(
      node(handout, "node_modules/vitest/vitest.mjs", "run", "--reporter=json").stdout,
    );
    const statuses = Object.fromEntries(
      testResults.flatMap((file) => file.assertionResults).map(({ fullName, status }) => [fullName, status]),
    );
    expect(statuses).toMatchObject(Object.fromEntries(checks.map(({ name, status }) => [name, status])));
    expect(Object.keys(statuses).some((name) => name.startsWith("your tests"))).toBe(true);
  }
});

test("a handout is refused if a demo holds one of the solution's types", () => {
  const leak = "type MARK_IN_HELPER<A, B> = readonly [first: A, second: B];".replace("HELPER", "HELPER_OF_THE_ANSWER");
  const course = courseWithStubs({
    "solutions/pairs.ts": RIGHT.pairs.replaceAll("HELPER", "HELPER_OF_THE_ANSWER"),
    "exercises/pairs/demo.ts": leak,
  });
  expect(runGrade(["handout", folderOf({})], course).stderr).toContain("holds a type from solutions/pairs.ts");
});

test("an export and a batch give the marks that grade gives", () => {
  const [course, exported] = [courseWithStubs(), folderOf({})];
  const download = folderOf({ ...handedIn(RIGHT, "right/"), ...handedIn(WEAK, "weak/") });
  const grade = (who) => ["--json", "--submission", join(download, who)];
  expect([scoresIn(runGrade(grade("right"), course)), scoresIn(runGrade(grade("weak"), course))]).toEqual([
    [4, 4, 6],
    [0, 1, 2.75],
  ]);

  const results = join(folderOf({}), "results");
  runGrade(["batch", download, "--out", results], course);
  expect(readFileSync(join(results, "gradebook.csv"), "utf8")).toMatch(/right,4,4,6,14,[\s\S]*weak,0,1,2\.75,3\.75,/);

  expect(runGrade(["export", "prairielearn", exported], course)).toMatchObject({ status: 0 });
  rmSync(course, { recursive: true });
  const [bin] = Object.keys(textsIn(exported)).filter((file) => file.endsWith("engine/bin/grade.js"));
  const frozen = join(exported, bin, "../../..");
  expect(scoresIn(node(frozen, "engine/bin/grade.js", ...grade("weak")))).toEqual([0, 1, 2.75]);
});

test("tests can be handed in under a test's name, but only where they are the task", () => {
  const course = courseWithStubs();
  const download = folderOf({ "ann/Test-Mean.test (1).ts": RIGHT["test-mean"], "bo/repeats.test.ts": RIGHT.repeats });
  const results = join(folderOf({}), "results");
  runGrade(["batch", download, "--out", results], course);
  expect(readFileSync(join(results, "gradebook.csv"), "utf8")).toMatch(/ann,0,0,6,6,[\s\S]*bo,.*needs-decision/);

  const file = join(course, "exercises/test-mean/test-mean.test.ts");
  expect(scoresIn(runGrade(["test-mean", "--json"], course))).toEqual([0]);
  writeFileSync(file, RIGHT["test-mean"]);
  expect(scoresIn(runGrade(["test-mean", "--json"], course))).toEqual([6]);
  expect(scoresIn(runGrade(["test-mean", "--json", "--submission", file], course))).toEqual([6]);
});
