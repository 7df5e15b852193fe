import { expect, test } from "vitest";
import { Course, gradeExercise } from "../src/index.ts";
import { writeCourse } from "./tiny-course.ts";

async function graderOf(checks) {
  const text = `import { attempt, defineExercise, drawn, examples, hiddenCheck, publicCheck, rows } from "@vecgrade/harness";
    const f = (x) => { if (x < 0) throw new Error("negative"); return 2 * x; };
    export default defineExercise({ title: "Task", hints: [], reference: { f }, checks: { ${checks} } });`;
  const course = await Course.load(writeCourse("", { "grader/task.checks.ts": text }));
  await course.exercise("task");
  return (source) => gradeExercise(course, "task", { files: { "task.ts": source }, unreadable: {} });
}

const SHORT = `
  one: publicCheck(1).explain("Double it.").run((s) => s.f(1)),
  listed: publicCheck(2, { partial: false }).examples(rows([2], [3]), (s, [x]) => s.f(x)),
  refused: publicCheck(1).needs("one").run((s) => attempt(() => s.f(-1))),
  any: hiddenCheck(3, { cases: 2 }).needs("one", "listed").drawn((random) => random.int(9, 99), (s, x) => s.f(x)),
  plain: hiddenCheck(1).needs("one").forbid("loops", "f")`;
const WRITTEN_OUT = `
  one: { public: true, points: 1, explain: "Double it.", run: (s) => s.f(1) },
  listed: { public: true, points: 2, partial: false, run: examples([2, 3], (s, x) => s.f(x)) },
  refused: { public: true, points: 1, needs: "one", run(s) { try { return s.f(-1); } catch { return "an error"; } } },
  any: { points: 3, cases: 2, needs: ["one", "listed"], run: drawn((random) => random.int(9, 99), (s, x) => s.f(x)) },
  plain: { points: 1, needs: "one", forbid: "loops", in: "f" }`;

test.each([
  ["if (x < 0) throw 'no'; return x + x;", 8],
  ["return 2 * x;", 7],
  ["for (;;) return x > 5 ? 0 : 2 * x;", 3],
  ["return x === 3 ? 0 : 2 * x;", 2],
  ["return 'x';", 0],
])("short checks report on `%s` as those written out do", async (body, score) => {
  const source = `export function f(x) { ${body} }`;
  const report = await (await graderOf(SHORT))(source);
  expect(report.score).toBe(score);
  expect(report).toEqual(await (await graderOf(WRITTEN_OUT))(source));
});

test.each([
  ["a: publicCheck(1).needs('b')", "checks.a: end it with .run"],
  ["a: (s) => s.f(1)", "checks.a: Invalid input"],
  ["a: publicCheck(1, { case: 3 }).run((s) => s.f(1))", 'Unrecognized key: "case"'],
  ["a: publicCheck(1).examples([], (s) => s.f(1))", "there are no examples"],
])("`%s` is refused", (checks, message) => expect(graderOf(checks)).rejects.toThrow(message));

test("andHidden adds a hidden copy, which an answer that knows the public draws fails", async () => {
  const grade = await graderOf(
    "any: publicCheck(1, { cases: 1 }).andHidden(3).run((s, random) => s.f(random.int(1, 9999)))",
  );
  const { expected } = (await grade("export const f = () => -1;")).checks[0].example;
  expect((await grade(`export const f = () => ${expected};`)).checks).toMatchObject([
    { name: "any", visibility: "public", score: 1 },
    { name: "any, on hidden inputs", visibility: "hidden", score: 0, maxScore: 3 },
  ]);
});

test("an answer that returns where `attempt` expects an error is told to throw", async () => {
  const grade = await graderOf("refused: publicCheck(1).run((s) => attempt(() => s.f(-1)))");
  const [{ message }] = (await grade("export const f = (x) => 2 * x;")).checks;
  expect(message).toBe("The result is a number, but the call should throw an error.");
});
