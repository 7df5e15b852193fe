import { utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { answer, RIGHT, returning, tinyCourse } from "./tiny-course.ts";

const graded = (name, cwd) => JSON.parse(runGrade([name, "--json"], cwd).stdout).exercises.map(({ id }) => id);

test("a number, a folder or a path names an exercise", () => {
  const folder = tinyCourse();
  const names = ["2", "exercises/second/", ".\\exercises\\second\\second.ts", join(folder, answer("second"))];
  for (const name of [...names, "second.ts", "exercises/second/deleted.ts"]) {
    expect(graded(name, folder), name).toEqual(["second"]);
  }
  expect(graded(".", join(folder, "exercises/third"))).toEqual(["third"]);
  expect(graded("../first", join(folder, "exercises/third"))).toEqual(["first"]);
});

test.each([
  ["4", "There is no exercise 4"],
  ["exercises/secnod/secnod.ts", 'Did you mean "second"'],
  ["alice/second.ts", "use --submission"],
  ["exercises", "Name one exercise"],
])("%s is refused", (name, message) => {
  const { status, stderr } = runGrade(["hint", name], tinyCourse({ "alice/second.ts": RIGHT }));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("with no name, a command is about the folder, or the last save, or the first exercise to do", () => {
  const current = (command, cwd) => /current exercise is (\w+)/.exec(runGrade([command], cwd).stdout)[1];
  expect(current("hint", tinyCourse())).toBe("first");

  const folder = tinyCourse({
    [answer("first")]: RIGHT,
    [answer("second")]: returning(1),
    [answer("third")]: returning(2),
  });
  const saveLast = (id, time) => utimesSync(join(folder, answer(id)), time, time);
  saveLast("third", 4e9);
  expect(["hint", "trace", "run"].map((command) => current(command, folder))).toEqual(["third", "third", "third"]);
  saveLast("first", 4.1e9);
  expect(["hint", "run"].map((command) => current(command, folder))).toEqual(["second", "first"]);
  expect(current("hint", join(folder, "exercises/third"))).toBe("third");
});
