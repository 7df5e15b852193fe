import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestsOfVersion1 } from "../src/store/formats.ts";
import { checks, courseWith, HALF, killAfter, PUBLISHED_SEED, RIGHT, SQUARE, school } from "./class.ts";
import { startReview } from "./review.ts";

// The first release wrote this folder, in two runs with a roster, an override and a late penalty of 20%. Student 12
// was late and fell, 13 has the override, and 14 met the wall-clock watchdog. Only the feedback is left out.
const VERSION_1 = JSON.parse(readFileSync(join(import.meta.dirname, "results-of-version-1.json"), "utf8"));

const oldSchool = (files) => school({ ...VERSION_1, "class/tested_15_9_double.ts": RIGHT, ...files });
const TOTALS = { 11: "10", 12: "5.6", 13: "9", 14: "5" };

test("a review opens a folder of version 1, whose scores have no code, and keeps every total", async () => {
  const place = oldSchool();
  const { ask, comment, stop } = await startReview(place);
  expect(await ask("work?student=12")).toMatchObject({ files: [], caveat: expect.stringContaining("No files") });
  await comment(["12"], "See me.");
  await stop();
  expect(place.column("total")).toEqual({ ...TOTALS, 15: "" });
  expect(place.read("out/feedback/12.html")).toContain("See me.");
});

test("a folder of version 1 opens with its scores, settings, overrides and changes", async () => {
  const { batch, rows, column, read } = oldSchool();
  const withoutNotes = () =>
    rows()
      .slice(0, 4)
      .map(({ notes, status, ...row }) => row);
  const before = withoutNotes();
  const { status, stdout } = await batch();
  expect([status, stdout]).toEqual([0, expect.stringContaining("kept no --seed")]);
  expect(stdout).not.toMatch(/Edited|Rose|Fell|have changed|other code/);
  expect(withoutNotes()).toEqual(before);
  expect(column("total")).toEqual({ ...TOTALS, 15: "5" });
  expect(rows("out/roster-filled.csv").map((row) => row["Work (8)"])).toEqual(["100", "56", "90", "50", "50"]);
  expect(rows("out/changes.csv")).toMatchObject([{ student: "12", before: "8", after: "5.6" }]);
  expect(read("out/feedback/12.html")).toContain("Final mark: 5.6/10");
  expect(read("out/feedback/14.json")).toContain('"kind": "watchdog"');
  expect((await batch()).stdout).not.toContain("first release");
});

test("a score with no source stands as its share of the maximum that it had", async () => {
  const { batch, rows } = oldSchool({ "grader/double.checks.ts": checks("double", "2 * x", { points: 18 }) });
  await batch();
  expect(rows().slice(0, 2)).toMatchObject([
    { double: "20", total: "25", out_of: "25" },
    { double: "8", penalty: "2.6", total: "10.4", notes: expect.stringContaining("2 of 5 stands as 8 of 20") },
  ]);
});

test("new work takes the place of an old score, exercise by exercise", async () => {
  const { batch, write, column } = oldSchool({
    "class/testbo_LATE_12_10_double.ts": RIGHT,
    "class/testcy_13_5_double.ts": HALF,
    "class/testcy_13_6_square.ts": SQUARE,
  });
  expect((await batch()).stdout).not.toContain("other code");
  expect(column("total")).toMatchObject({ 12: "8", 13: "9" });
  write({ "class/testcy_13_5_double.ts": RIGHT });
  expect((await batch()).stdout).toContain("the override of 4 was made on other code");
});

test("an exercise that is added later is not a 0 for a student with no source", async () => {
  const { batch, column } = oldSchool({
    "grader/course.ts": courseWith(PUBLISHED_SEED).replace('"square"', '"square", "cube"'),
    "grader/cube.checks.ts": checks("cube", "x ** 3"),
    "grader/stubs/cube.ts": "export function cube(x: number) {}",
    "class/testbo_12_10_double.ts": RIGHT,
  });
  expect((await batch("cube")).stdout).toContain("a secret seed");
  expect(column("status")).toMatchObject({ 11: "needs-decision", 12: "graded" });
});

test.each([0, 1, 2, 3])("a migration that is killed after %i of its files loses nothing", async (count) => {
  const { root, batch, batchWith, rows, column } = oldSchool();
  expect((await batchWith(killAfter(count), "class")).status).not.toBe(0);
  rmSync(join(root, "out/.vecgrade/lock"), { recursive: true });
  expect((await batch()).stdout).not.toContain("Edited");
  expect(column("total")).toMatchObject(TOTALS);
  expect(rows("out/changes.csv")).toHaveLength(1);
});

test.each([
  ["an import that it repaired", { "a.ts": 'import "./b.ts";', "b-1.ts": "" }, "df790627bc6120357689fbaf23215012"],
  [
    "a course copy, whose top it left out",
    { "exercises/a/a.ts": "1", "vitest.config.ts": "2" },
    "1200ab42a292a0c221aba85fe095bdca",
  ],
])("files are known for those that version 1 graded, with %s", (_, files, stored) => {
  expect(digestsOfVersion1({ files, unreadable: {} })).toContain(stored);
});
