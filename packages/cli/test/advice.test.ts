import { join } from "node:path";
import { TypeChecker } from "@vecgrade/harness/type-errors";
import { expect, test } from "vitest";
import { read, root, runGrade } from "../../../test/run-grade.ts";
import { openTerminal, terminalTest } from "./terminal.ts";
import { answer, returning, tinyCourse } from "./tiny-course.ts";

const MISTYPED = 'import { half } from "halves";\nexport const f = (x: number) => half([x]);';
const places = (advice) => advice.map(({ location }) => `${location.file}:${location.line}`);

test("the library's types are found as source, and a right answer gets no advice", () => {
  const checker = new TypeChecker(root, ["@vecgrade/linalg"]);
  const check = (text) => checker.check({ "a.ts": text }, "a.ts");
  expect(check('import { transpose } from "@vecgrade/linalg";\ntranspose([1]);')).toEqual([
    { location: { file: "a.ts", line: 2, column: 12 }, message: expect.stringMatching(/'number' .* 'number\[\]'/) },
  ]);
  expect(check(read("solutions/fold-bias.ts"))).toEqual([]);
  expect(check(read("solutions/time-training.ts"))).toEqual([]);
  expect(
    check(`import { performance as p } from "node:perf_hooks";
      export const f = (x) => console.table(structuredClone(x), p.now(), process.hrtime.bigint());`),
  ).toEqual([]);
});

test("it reads the files that the answer imports, and nothing else", () => {
  const folder = tinyCourse({ "secret.ts": 'export const secret = "hidden";' });
  const checker = new TypeChecker(folder, ["halves"]);
  const wrong = 'export const k: number = "1";';
  const files = { "a/a.ts": `${MISTYPED}\nimport { k } from "../used.js";`, "used.ts": wrong, "unused.ts": wrong };
  expect(places(checker.check(files, "a/a.ts"))).toEqual(["a/a.ts:2", "used.ts:1"]);
  expect(places(checker.check({ "a/a.ts": files["a/a.ts"] }, "a/a.ts"))).toEqual(["a/a.ts:2", "a/a.ts:3"]);

  const prying = `import { secret } from ${JSON.stringify(join(folder, "secret.ts"))};\nconst x: 1 = secret;`;
  expect(checker.check({ "a.ts": prying }, "a.ts")[0].message).toMatch(/^Cannot find module/);
});

test("a pipe gets none", () => {
  const { stdout, status } = runGrade(["first"], tinyCourse({ [answer("first")]: MISTYPED }));
  expect([status, stdout.includes("Type advice")]).toEqual([1, false]);
});

terminalTest("a terminal gets it after the verdict, but not with --json or for an answer that passes", async () => {
  const folder = tinyCourse({ [answer("first")]: MISTYPED, [answer("second")]: returning('"2" * x') });
  const { type, shows, screen } = openTerminal(folder, { rows: 80 });
  type('grade first --json; grade second; echo "exit $?"');
  await shows("exit 0");
  expect(screen()).not.toContain("Type advice");
  type('grade first; echo "exit $?"');
  await shows(/Stuck\?.*\n\nType advice.*\n.*first.ts:2:38\n.*'number\[\]' is not assignable.*\nexit 1/);
});

terminalTest("types that would keep the compiler busy for hours cost only the advice", async () => {
  const fanOut = Array.from({ length: 4000 }, (_, i) => `let v${i}: Pairs<"${i}">[] = [] as Pairs<"x${i}">[];`);
  const hostile = [
    "type D = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;",
    ["type Pairs<T extends string> = `", "{T}", "{D}", "{D}", "{D}", "{D}`;"].join("$"),
    ...fanOut,
    returning(1),
  ];
  const { type, shows, screen } = openTerminal(tinyCourse({ [answer("first")]: hostile.join("\n") }));
  type('grade first; echo "exit $?"');
  await shows(/Stuck\?.*\nexit 1/);
  expect(screen()).toContain("actual    1");
});
