import { join } from "node:path";
import { expect, test } from "vitest";
import { loadFacts } from "../src/store/formats.ts";
import { appendToReview } from "../src/store/review-log.ts";
import { courseOfTerm, gradescopeExport, HALF, RIGHT, school } from "./class.ts";

const termWith = (fields) => ({
  ...courseOfTerm({
    timeZone: "Europe/Berlin",
    extensions: "more.csv",
    assignments: [{ id: "hw1", exercises: ["double"], late: { perDay: 10 }, ...fields }],
  }),
  "more.csv": "student,assignment,days\n",
});

const worksheet = (...statuses) =>
  "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\n" +
  statuses.map((status, i) => `Participant ${i},S${i},${status},,5,-\n`).join("");

const moodleWork = (i, code) => ({ [`class/S${i}_${i}_assignsubmission_file/double.ts`]: code });

test.each([["2026-02-06 23:59"], [undefined]])("Moodle's words become days late, with the deadline %s", async (due) => {
  const cases = [
    ["30 secs late", 0],
    ["1 min 2 secs late", 1],
    ["23 hours 59 mins late", 1],
    // It drops the minutes here.
    ["1 day late", 2],
    ["1 day 23 hours late", 2],
    // These two have an extension of two days, and Moodle knows of the second.
    ["2 days 3 hours late", 1],
    ["3 hours late - Extension granted until: Sunday", 1],
  ];
  const { batch, rows } = school({
    ...termWith({ due }),
    ...Object.assign({}, ...cases.map((_, i) => moodleWork(i, RIGHT))),
    "more.csv": "student,assignment,days\n5,hw1,2\n6,hw1,2\n",
    "sheet.csv": worksheet(...cases.map(([status]) => `Submitted for grading - ${status}`)),
  });
  await batch("hw1", "--roster", "sheet.csv");
  expect(rows().map((row) => Number(row.days_late))).toEqual(cases.map(([, days]) => days));
});

test("work that is newer than Moodle's worksheet does not pass as on time", async () => {
  const { batch, write, column } = school({
    ...termWith({}),
    ...moodleWork(0, HALF),
    "sheet.csv": worksheet("Submitted for grading", "No submission"),
  });
  await batch("hw1", "--roster", "sheet.csv");
  write({ ...moodleWork(0, RIGHT), ...moodleWork(1, RIGHT) });
  expect((await batch()).stderr).toMatch(/new work from 2 students.*sheet\.csv is too old/s);
  write({
    "sheet.csv": worksheet("Submitted for grading - 3 hours late", "Submitted for grading - 1 day 1 hour late"),
  });
  await batch();
  expect(column("total")).toEqual({ 0: "4.5", 1: "4" });
});

test("work after the cut-off gets no rubric mark, but by an override or an extension", async () => {
  const late = { perDay: 10, cutOff: "2026-02-07" };
  const { root, batch, write, column } = school({
    ...termWith({ due: "2026-02-06", late, rubric: [{ id: "style", title: "Style", points: 3 }] }),
    ...gradescopeExport("class", [[["ann", "bo", "cy"], "2026-02-08 12:00:00 +01:00", { "double.ts": RIGHT }]]),
    "marks.csv": "student,exercise,score,reason\nbo,style,1,Agreed\n",
  });
  await batch("hw1");
  const out = join(root, "out");
  const markFor = ({ id, person }) => ({ student: person.id, column: "style", score: 3, outOf: 3, madeOn: [id] });
  appendToReview(out, { marks: loadFacts(out).attempts.map(markFor) });
  write({ "more.csv": "student,assignment,days\ncy,hw1,2\n" });
  await batch("--overrides", "marks.csv");
  expect(column("total")).toEqual({ ann: "0", bo: "1", cy: "8" });
});

test("feedback is not packed with a mark that an extension has since changed", async () => {
  const { batch, grade, write } = school({
    ...termWith({}),
    "class/ann_LATE_11_1_double.ts": RIGHT,
  });
  await batch("hw1");
  write({ "more.csv": "student,assignment,days\n11,hw1,2\n" });
  expect((await grade("feedback", "out").done).stderr).toContain("Run grade batch --out out first.");
  await grade("batch", "--out", "out").done;
  expect((await grade("feedback", "out").done).stdout).toContain("feedback for 1 student");
});

test.each([
  ["latest", { ann: "2", bo: "", cy: "4.5" }],
  ["best", { ann: "", bo: "", cy: "4.5" }],
])("with the %s attempt, one that Gradescope lists and does not export is not passed over", async (attempt, totals) => {
  const at = (day) => `2026-02-0${day} 12:00:00 +01:00`;
  const past = (day, score) =>
    `  - :submitters:\n    - :name: Test\n    :created_at: ${at(day)}\n    :score: ${score}\n    :results:\n      score: 99\n`;
  const exported = gradescopeExport("class", [
    [["ann"], `${at(5)}\n  :history:\n${past(3, 1)}${past(4, "5.0")}`.trimEnd(), { "double.ts": HALF }],
    [["bo"], `${at(9)}\n  :history:\n${past(4, 5)}`.trimEnd(), { "double.ts": RIGHT }],
    [["cy"], `${at(7)}\n  :history:\n${past(4, 4.5)}${past(9, 5)}`.trimEnd(), { "double.ts": RIGHT }],
  ]);
  const { batch, batchOf, column } = school({
    ...termWith({ due: "2026-02-06", late: { perDay: 10, cutOff: "2026-02-08" }, attempt }),
    ...exported,
    ...gradescopeExport("again", [[["bo"], at(4), { "double.ts": RIGHT }]]),
  });
  expect((await batch("hw1")).stdout).toContain("Gradescope gave 5 to the submission of 2026-02-04 12:00");
  expect(column("total")).toEqual(totals);
  await batchOf("again");
  expect(column("total").bo).toBe("5");
});
