import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { tinyCourse } from "./tiny-course.ts";

test("each call shows one more hint, counted for each exercise", () => {
  const folder = tinyCourse();
  const hint = (id) => runGrade(["hint", id], folder).stdout;
  expect(hint("first")).toBe("Hint 1 of 2\n  A nudge.\n\nFor another, run grade hint first again.\n");
  const all = hint("first");
  expect(all).toMatch(/A nudge.\n\nHint 2 of 2\n {2}Nearly the answer.\n\nThat is the last hint/);
  expect(hint("second")).not.toContain("Nearly");
  expect(hint("first")).toBe(all);
});

test.each(["", "null", '{"version":1,"seen":{"first":"x"}}', '{"version":1,"seen":{"first":-4}}'])(
  "a damaged record (%s) starts the hints again",
  (record) => {
    const { stdout } = runGrade(["hint", "first"], tinyCourse({ ".vecgrade/hints.json": record }));
    expect(stdout).toMatch(/^Hint 1 of 2\n.*\n\nFor another/);
  },
);

test.each(["hint", "run", "reset", "watch"])("%s answers a mistyped id with the nearest", (command) => {
  const { status, stderr } = runGrade([command, "frist"], tinyCourse());
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "first"?')]);
});
