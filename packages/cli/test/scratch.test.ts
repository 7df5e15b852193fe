import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { answer, RIGHT, STUB, tinyCourse } from "./tiny-course.ts";

const SCRATCH = "exercises/first/scratch.ts";
const DEMO = { "exercises/first/demo.ts": 'export default ({ say }) => say("The demo.");' };
const withScratch = (code, files = {}) => tinyCourse({ [answer("first")]: RIGHT, [SCRATCH]: code, ...files });
const run = (folder, ...args) => runGrade(["run", "first", ...args], folder);

test("pasted examples run with no imports, may declare a name again, and show their values", () => {
  const example = 'import { half } from "halves";\nconst x = 8; // a comment\nf(half(x)); // → 8\n';
  const { status, stdout } = run(withScratch(`${example}${example}[f(1),\n  x]\nlet y\ny = 3\nconsole.log(y)`));
  expect(stdout).toBe("3 │ f(half(x))\n  → 8\n6 │ f(half(x))\n  → 8\n7 │ [f(1), x]\n  → [ 2, 8 ]\n3\n");
  expect(status).toBe(0);
});

test("each example gets the function that it declares", () => {
  const example = (value) => `function* g() { yield ${value}; }\nf(...g());\n`;
  expect(run(withScratch(example(1) + example(5))).stdout).toMatch(/→ 2\n.*\n {2}→ 10\n/);
});

test("a statement that throws names its place, and the next still runs", () => {
  const { status, stdout, stderr } = run(withScratch("f(1);\n  half(-1);\nf(2);"));
  expect(stderr).toBe(`Your code threw RangeError: negative\n  at ${SCRATCH}:2:3\n`);
  expect([status, stdout]).toEqual([1, expect.stringContaining("→ 4")]);
  expect(run(withScratch("f(1);\nf(;")).stderr).toContain(`at ${SCRATCH}:2:3`);
});

test("the demo runs while the scratch file is empty, and on request", () => {
  const folder = tinyCourse({ [answer("first")]: RIGHT, ...DEMO });
  expect(run(folder).stdout).toBe("The demo.\n\n");
  const empty = readFileSync(join(folder, SCRATCH), "utf8");
  expect(empty).toContain('import { f } from "./first.ts";');
  writeFileSync(join(folder, SCRATCH), `\ufeff${empty}f(4);\n`.replaceAll("\n", "\r\n"));
  expect(run(folder).stdout).toMatch(/→ 8\n\n.*grade run first --demo/);
  expect(run(folder, "--demo").stdout).toBe("The demo.\n\n");
});

test("it is never the answer, and a reset leaves it alone", () => {
  const folder = withScratch(RIGHT, { [answer("first")]: STUB });
  for (const path of [".", "exercises/first", SCRATCH]) {
    const { exercises } = JSON.parse(runGrade(["first", "--json", "--submission", path], folder).stdout);
    expect(exercises[0].status).toBe("not-started");
  }
  writeFileSync(join(folder, answer("first")), RIGHT);
  expect(runGrade(["reset", "first"], folder).stdout).toContain("the stub again");
  expect(readFileSync(join(folder, SCRATCH), "utf8")).toBe(RIGHT);
});
