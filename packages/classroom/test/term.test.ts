import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launcher } from "../../../test/run-grade.ts";
import { loadFacts } from "../src/store/formats.ts";
import { appendToReview } from "../src/store/review-log.ts";
import { answer, checks, courseOfTerm, gradescopeExport, HALF, RIGHT, SQUARE, school, start, stub } from "./class.ts";
import { commit } from "./repositories.ts";

const CUBE = answer("cube", "return x * x * x");
const HALF_CUBE = answer("cube", "return 27");
const HALF_SQUARE = answer("square", "return 9");

const TERM = {
  timeZone: "America/New_York",
  lateDays: 2,
  extensions: "extensions.csv",
  assignments: [
    {
      id: "hw1",
      exercises: ["warm", "double"],
      noCredit: ["warm"],
      due: "2026-02-06 23:59",
      late: { perDay: 10, graceMinutes: 15, cutOff: "2026-02-10" },
      weight: 20,
    },
    // The clocks go forward on the night after this deadline.
    { id: "hw2", exercises: ["square"], due: "2026-03-07 23:59", late: { perDay: 20 }, attempt: "best", weight: 30 },
    {
      id: "hw3",
      exercises: ["cube"],
      due: "2026-04-03 23:59",
      late: { perDay: 10, flat: 25 },
      column: "Homework 3",
      rubric: [{ id: "style", title: "Style", points: 3 }],
      weight: 50,
    },
  ],
};

const CANVAS_EXPORT = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Homework 3 (2)
Points Possible,,,,,10,80
"Test, Ann",11,,ann,A,,
"Test, Bo",12,,bo,A,,
"Test, Cy",13,,cy,A,,
"Test, Di",14,,di,A,,EX
"Test, Ed",15,,ed,A,,
`;

test("a term of three assignments, from three kinds of source, comes to the totals worked out by hand", async () => {
  const { root, grade, write, rows, read } = school({
    ...courseOfTerm(TERM, ["warm", "double", "square", "cube"]),
    "grader/warm.checks.ts": checks("warm", "x"),
    // This reference is wrong on the hidden input, and is put right below.
    "grader/cube.checks.ts": checks("cube", "x === 10 ? 100 : x * x * x"),
    "grader/stubs/warm.ts": stub("warm"),
    "grader/stubs/cube.ts": stub("cube"),
    "extensions.csv": "student,assignment,due,days\ncy,hw2,2026-03-10 12:00,\ncy,hw3,,1\n",
    "export.csv": CANVAS_EXPORT,
    ...gradescopeExport("first", [
      [["ann"], "2026-02-07 00:10:00 -05:00", { "double.ts": RIGHT }],
      [["bo", "cy"], "2026-02-07 20:00:00 -05:00", { "double.ts": RIGHT, "warm.ts": answer("warm", "return x") }],
      [["di"], "2026-02-05 12:00:00 -05:00", { "double.ts": HALF }],
      [["ed"], "2026-02-11 00:00:00 -05:00", { "double.ts": RIGHT }],
    ]),
    ...gradescopeExport("again", [[["di"], "2026-02-09 12:00:00 -05:00", { "double.ts": RIGHT }]]),
    "canvas/testann_11_1_cube.ts": CUBE,
    "canvas/testbo_LATE_12_2_cube.ts": CUBE,
    "canvas/testcy_LATE_13_3_cube.ts": HALF_CUBE,
  });
  const save = (student, date, code) => commit(join(root, "repos", `hw2-${student}`), date, { "square.ts": code });
  save("ann", "2026-03-07T12:00-05:00", SQUARE);
  save("ann", "2026-03-08T12:00-04:00", HALF_SQUARE);
  save("bo", "2026-03-07T12:00-05:00", HALF_SQUARE);
  // This is less than 24 hours after the deadline, but on the second day.
  save("bo", "2026-03-09T00:30-04:00", SQUARE);
  save("cy", "2026-03-11T09:00-04:00", SQUARE);
  save("di", "2026-03-08T09:00-04:00", SQUARE);

  const run = async (...args) => {
    const { status, stdout, stderr } = await grade(...args).done;
    expect([status, stderr.replace(/^Graded .*\n/gm, "")]).toEqual([0, ""]);
    return stdout;
  };
  const sheet = (path, ...columns) =>
    Object.fromEntries(rows(`results/${path}`).map((row) => [row.student, columns.map((name) => row[name]).join(" ")]));

  await run("batch", "first", "hw1", "--out", "results/hw1");
  await run("batch", "repos", "hw2", "--out", "results/hw2");
  expect(sheet("hw2/gradebook.csv", "total", "late_days_used").di).toBe("5 1");
  expect(await run("term", "results")).toContain("no results yet, and are left out of the weights: hw3.");

  // Di hands in the first assignment again, which takes the late days that the second had used.
  expect(await run("batch", "again", "--out", "results/hw1")).toMatch(/import their marks again.*\n.*hw2.changes/);
  expect(sheet("hw2/gradebook.csv", "total", "late_days_used").di).toBe("4 0");
  const third = await run("batch", "canvas", "hw3", "--out", "results/hw3", "--roster", "export.csv");
  expect(third).toContain("The source does not say how late, so the flat share of 25% applies to 1 student");
  expect(await run("term", "results")).toMatch(/For you to settle.*\(3\):\n +ann .*hw3: needs-marking/);
  expect(sheet("term.csv", "percent")).toEqual({ ann: "", bo: "", cy: "", di: "84", ed: "0" });
  expect(rows("results/hw3/roster-filled.csv")).toEqual([]);

  const lastResults = join(root, "results/hw3");
  const marks = loadFacts(lastResults).attempts.map(({ id, person }) => {
    const score = { 11: 2.5, 12: 3, 13: 1 }[person.id];
    return { student: person.id, column: "style", score, outOf: 3, madeOn: [id] };
  });
  appendToReview(lastResults, { marks });
  await run("term", "results");
  expect(sheet("term.csv", "hw3").ann).toBe("4.5");
  write({ "grader/cube.checks.ts": checks("cube", "x * x * x") });
  expect(await run("term", "results")).toContain("import their marks again");

  expect(sheet("term.csv", "hw1", "hw2", "hw3", "late_days_used", "percent")).toEqual({
    // Within the grace period. The earlier commit is the better. 20 + 30 + 50 × 7.5/8.
    ann: "5 5 7.5 0 96.88",
    // One late day, then the other for two days late, then the flat quarter of 8. 20 + 30 × 4/5 + 50 × 6/8.
    bo: "5 4 6 2 81.5",
    // One late day with Bo, one after an extension, and an extension that Canvas cannot time. 20 + 30 + 50 × 3/8.
    cy: "5 5 3 2 68.75",
    // Three days late with two late days, then a day late with none, then excused. (20 × 4.5/5 + 30 × 4/5) / 50.
    di: "4.5 4 EX 2 84",
    // After the cut-off, and then nothing.
    ed: "0   0 0",
  });
  expect(rows("results/hw3/roster-filled.csv").map((row) => row["Homework 3 (2)"])).toEqual(["75", "60", "30"]);
  expect(sheet("hw1/gradebook.csv", "warm", "out_of", "group").bo).toBe("0 5 bo cy");
  expect(read("results/hw2/feedback/bo.html")).toMatch(
    /2 days late, with 1 late day used\. The penalty is 20%.*left for the term: 0 of 2/s,
  );
}, 120_000);

test("late days come out the same in whatever order the assignments are graded", async () => {
  const ids = ["a", "b", "c"];
  const termDue = (day) =>
    courseOfTerm({
      timeZone: "UTC",
      lateDays: 1,
      extensions: "more.csv",
      assignments: ids.map((id, i) => ({
        id,
        exercises: ["double"],
        due: `2026-0${i + 1}-${day}`,
        late: { perDay: 20 },
      })),
    });
  const { root, grade, write, rows } = school({ ...termDue(10), "more.csv": "student,assignment,days\n" });
  for (const [i, id] of ids.entries())
    commit(join(root, id, "ann"), `2026-0${i + 1}-11T12:00Z`, { "double.ts": RIGHT });
  const totals = () => ids.map((id) => rows(`results/${id}/gradebook.csv`)[0].total);

  for (const id of ids.toReversed()) await grade("batch", id, id, "--out", `results/${id}`).done;
  expect(totals()).toEqual(["5", "4", "4"]);
  write({ "more.csv": "student,assignment,days\nann,a,1\nann,b,1\n" });
  await grade("batch", "--out", "results/c").done;
  expect(totals()).toEqual(["5", "5", "5"]);

  write(termDue("09"));
  const { status, stdout } = await grade("batch", "./c", "--out", "results/c").done;
  expect([status, stdout]).toEqual([2, expect.stringMatching(/counted wrongly.*\n +a: The deadline or the exercises/)]);
}, 120_000);

const TWO = {
  assignments: [
    { id: "a", exercises: ["double"] },
    { id: "b", exercises: ["double", "square"] },
  ],
};

test("with no weights the points serve, and an edited gradebook is kept", async () => {
  const { root, grade, write, rows } = school({ ...courseOfTerm(TWO), "class/ann/double.ts": RIGHT });
  for (const id of ["a", "b"]) await grade("batch", "class", id, "--out", `results/${id}`).done;
  await grade("term", "results").done;
  expect(rows("results/term.csv")[0].percent).toBe("66.67");
  write({ "results/term.csv": "letter grades" });
  await grade("term", "results").done;
  expect(readdirSync(join(root, "results")).filter((name) => name.includes("edited"))).toHaveLength(1);
});

test("a gradebook that a spreadsheet has open stops the term before anything is regraded", async () => {
  const { root, grade, write, read } = school({ ...courseOfTerm(TWO), "class/ann/double.ts": RIGHT });
  await grade("batch", "class", "a", "--out", "results/a").done;
  const before = read("results/a/gradebook.csv");
  write({
    "results/term.csv": "open",
    "grader/double.checks.ts": checks("double", "3 * x"),
    // Only Windows has such locks, so the call that meets one is made to fail as it does there.
    "lock.cjs": `const fs = require("node:fs"), real = fs.readFileSync;
      fs.readFileSync = (path, options) => {
        if (String(path).endsWith("term.csv")) throw Object.assign(new Error(), { code: "EBUSY" });
        return real(path, options);
      };`,
  });
  const { status, stderr } = await start(process.execPath, ["-r", "./lock.cjs", launcher, "term", "results"], root)
    .done;
  expect([status, stderr]).toEqual([2, expect.stringContaining("term.csv is open in another program")]);
  expect(read("results/a/gradebook.csv")).toBe(before);
});

test("an edited gradebook that cannot be replaced stays in place", async () => {
  const { root, grade, write, read } = school({ ...courseOfTerm(TWO), "class/ann/double.ts": RIGHT });
  await grade("batch", "class", "a", "--out", "results/a").done;
  write({
    "results/term.csv": "my notes",
    "lock.cjs": `const fs = require("node:fs"), real = fs.renameSync;
      fs.renameSync = (from, to) => {
        if (to.endsWith("term.csv")) throw Object.assign(new Error(), { code: "EPERM" });
        real(from, to);
      };`,
  });
  const { status, stderr } = await start(process.execPath, ["-r", "./lock.cjs", launcher, "term", "results"], root)
    .done;
  expect([status, stderr]).toEqual([2, expect.stringContaining("term.csv is open in another program")]);
  expect(read("results/term.csv")).toBe("my notes");
});

test("Moodle's participants, who are numbered afresh each time, are joined by the worksheet or not at all", async () => {
  const worksheet = (ann, bo) =>
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)\n" +
    `Participant ${ann},Ann,ann@example.invalid,Submitted for grading,,10,-\n` +
    `Participant ${bo},Bo,bo@example.invalid,Submitted for grading - 1 day 3 hours late,,10,-\n`;
  const download = (folder, ann, bo) => ({
    [`${folder}/Ann_${ann}_assignsubmission_file/double.ts`]: HALF,
    [`${folder}/Bo_${bo}_assignsubmission_file/double.ts`]: RIGHT,
    [`${folder}.csv`]: worksheet(ann, bo),
  });
  const assignments = TWO.assignments.map((one) => ({ ...one, late: { perDay: 10 }, column: "For Canvas" }));
  const { root, grade, rows } = school({
    ...courseOfTerm({ assignments }),
    ...download("a", 1, 2),
    ...download("b", 2, 1),
  });
  for (const id of ["a", "b"]) await grade("batch", id, id, "--out", `results/${id}`).done;
  expect((await grade("term", "results").done).stderr).toContain("have no student in common");
  expect(existsSync(join(root, "results/term.csv"))).toBe(false);

  for (const id of ["a", "b"]) await grade("batch", "--out", `results/${id}`, "--roster", `${id}.csv`).done;
  await grade("term", "results").done;
  expect(rows("results/term.csv").map(({ student, a, b }) => [student, a, b])).toEqual([
    ["ann@example.invalid", "2", "2"],
    ["bo@example.invalid", "4", "4"],
  ]);
});

test("a run cannot contradict the declaration, or mix assignments", async () => {
  const assignments = [
    { id: "a", exercises: ["double"], due: "2026-01-01T12:00Z", late: { flat: 5 } },
    TWO.assignments[1],
  ];
  const { batch } = school({ ...courseOfTerm({ assignments }), "class/ann/double.ts": RIGHT });
  await batch("a");
  const refusals = [
    [["b"], "holds the results of a"],
    [["a", "b"], "Name it alone"],
    [["square"], "declares the exercises of a"],
    [["--due", "2026-01-02T12:00Z"], "declares the deadline of a"],
    [["--late-penalty", "9"], "declares the late policy of a"],
  ];
  for (const [args, message] of refusals) expect((await batch(...args)).stderr).toContain(message);
});
