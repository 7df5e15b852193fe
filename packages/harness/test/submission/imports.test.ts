import { expect, test } from "vitest";
import { Course, gradeExercise, readSubmission } from "../../src/index.ts";
import { writeCourse } from "../tiny-course.ts";
import { zip } from "./hand-in.ts";

const TASK = "reference: { f: () => 1 }, checks: { one: { public: true, points: 1, run: (s) => s.f() } }";
const [ONE, TWO] = [1, 2].map((n) => `export const f = () => ${n};`);

async function graded(answer, specifier, files) {
  const submission = await readSubmission(zip({ [answer]: `export { f } from '${specifier}';`, ...files }));
  return gradeExercise(await Course.load(writeCourse(TASK)), "task", submission);
}

test.each([
  ["task.ts", "../other/other.ts", { "other.ts": ONE }],
  ["task-1.ts", "../other/other.js", { "other-1.ts": ONE }],
  ["a/task.ts", "../other/other", { "Ann's/Other.ts.txt": ONE }],
  ["task.ts", "../lib/util.ts", { "util (1).ts": ONE }],
  ["task.ts", "./util.ts", { "util.ts": ONE, "util (1).ts": TWO }],
  ["task.ts", "./lib/util", { "lib/util/index.ts": ONE, "util.ts": TWO }],
])("%s still imports %s after an upload", async (answer, specifier, files) => {
  expect((await graded(answer, specifier, files)).status).toBe("passed");
});

test.each([
  ["task.ts", "./util.ts", { "util-1.ts": ONE, "util-2.ts": TWO }, /inside your submission.*hand it in too/],
  ["exercises/task/task.ts", "../../solutions/task.ts", { "solutions/task.ts": ONE }, /inside your submission/],
  ["task.ts", "./util.ts", { "util.ts": Buffer.from(ONE, "utf16le") }, /util.ts is not text/, "unusable-file"],
])("%s cannot import %s (%#)", async (answer, specifier, files, message, kind = "import") => {
  expect(await graded(answer, specifier, files)).toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});
