import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { answer, RIGHT, returning, tinyCourse } from "./tiny-course.ts";

const MODEL = "/** Doubles. */\nexport function f(x: number) {\n  // @stub // Begin here.\n  return x + x;\n}\n";
const solution = (files) => runGrade(["solution", "first"], tinyCourse(files));

test("after passing, each function stands beside the model's, without the stub's marks", () => {
  const own = "const two = 2;\n/** Doubles. */\nexport function f(x: number) {\n  return two * x;\n}\n";
  const { status, stdout } = solution({ "solutions/first.ts": MODEL, [answer("first")]: own });
  expect(stdout).toMatch(/Yours +│ Model answer\n.*\n {2}return two \* x; +│ {3}return x \+ x;\n/);
  expect(stdout).toMatch(/── two ─+\nYours\nconst two = 2;/);
  expect(stdout).not.toMatch(/@stub|Doubles/);
  expect(status).toBe(0);
});

test("lines too long to stand side by side are kept whole", () => {
  const own = returning(`2 * x /* ${"long ".repeat(9)}*/`);
  expect(solution({ "solutions/first.ts": MODEL, [answer("first")]: own }).stdout).toContain(
    `Yours\n${own}Model answer\n`,
  );
});

test("it shows every file of the exercise and shared helpers, but no other exercise's solution", () => {
  const { stdout } = solution({
    "solutions/first.ts": 'export { f } from "./first/part.ts";\nexport { f as g } from "./second.ts";',
    "solutions/first/part.ts": 'import { k } from "../shared.ts";\nexport const f = (x: number) => k * x;',
    "solutions/shared.ts": "export const k = 1 + 1;",
    "solutions/second.ts": returning("SECRET"),
    "grader/stubs/first/part.ts": "",
    [answer("first")]: 'export { f } from "./part.ts";',
    "exercises/first/part.ts": RIGHT,
  });
  expect(stdout).toContain("Yours: exercises/first/part.ts\nModel answer: solutions/first/part.ts");
  expect(stdout).toMatch(/2 \* x.*│.*k \* x[\s\S]*k = 1 \+ 1/);
  expect(stdout).not.toContain("SECRET");
});

test("it shows nothing before passing, or before the release", () => {
  const early = solution({ "solutions/first.ts": MODEL, [answer("first")]: returning(1) });
  expect([early.status, early.stdout.includes("x + x")]).toEqual([1, false]);
  expect(solution({ [answer("first")]: RIGHT })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("released"),
  });
});
