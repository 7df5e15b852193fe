import { cpSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { answer, checks, HALF, RIGHT, SQUARE, school, work } from "./class.ts";
import { zipOf } from "./zip.ts";

const ROSTER = "Student,ID,SIS User ID,SIS Login ID,Section,Work (8)\nAnn Test,11,0429,ann,A,\nBo Test,12,77,bo,A,\n";
const OVERRIDES = "student,exercise,score,reason\n";
const ON_TIME = {
  "class/testann_11_1_double.ts": HALF,
  "class/testann_11_2_square.ts": SQUARE,
  "class/testbo_12_3_double.ts": RIGHT,
  "class/testbo_12_4_square.ts": SQUARE,
};

test("when a check's points change, everyone is regraded from their stored files", async () => {
  const { root, batch, batchOf, write, rows } = school({ ...ON_TIME, "late/new_LATE_13_5_double.ts": RIGHT });
  await batch();
  rmSync(join(root, "class"), { recursive: true });
  for (const [points, outOf] of [
    [8, "15"],
    [1, "8"],
  ]) {
    write({ "grader/double.checks.ts": checks("double", "2 * x", { points }) });
    await batchOf("late", "square");
    expect(rows()[1]).toMatchObject({ student: "12", total: outOf, out_of: outOf, status: "not-in-download" });
  }
});

test("each exercise takes its latest usable answer, with that attempt's lateness", async () => {
  const { batch, batchOf, rows } = school({
    ...ON_TIME,
    "late/testann_LATE_11_5_double.ts": RIGHT,
    "late/testbo_LATE_12_6_work.zip": zipOf({}),
  });
  await batch("--late-penalty", "20");
  await batchOf("late");
  expect(rows()).toMatchObject([
    { double: "5", square: "5", late: "yes", penalty: "1", total: "9" },
    { total: "10", late: "no", penalty: "0" },
  ]);
  expect(rows().map(({ notes }) => notes)).toEqual([
    "square: from attempt 1 of 2 (on time), the latest with a usable answer.",
    "All exercises: from attempt 1 of 2 (on time), the latest with a usable answer.",
  ]);
});

test("an answer that is handed in alone may import the files of an earlier attempt", async () => {
  const square = (body) => `import { double } from "./double.ts";\n${answer("square", body)}`;
  const { batch, batchOf, rows } = school({
    ...work("ann"),
    "class/ann/square.ts": square("return double(x)"),
    "late/ann/square.ts": square("return (double(x) * x) / 2"),
  });
  await batch();
  await batchOf("late");
  expect(rows()).toMatchObject([{ total: "10", notes: expect.stringContaining("imports from an earlier attempt") }]);
});

test("grading an old download again, even a moved one, brings back no old work unless --newest says so", async () => {
  const { root, batch, batchOf, column } = school({ ...ON_TIME, "late/testann_LATE_11_5_double.ts": RIGHT });
  await batch();
  await batchOf("late");
  cpSync(join(root, "class"), join(root, "moved"), { recursive: true });
  for (const source of ["class", "moved"]) {
    expect((await batchOf(source)).stdout).toMatch(/11 .*holds older work[\s\S]*--newest/);
    expect(column("total")[11]).toBe("10");
  }
  await batch("--newest");
  expect(column("total")[11]).toBe("7");
});

test("a student who goes back to earlier code is graded on it, and every change stays on record", async () => {
  const { batch, write, rows } = school(work("ann"));
  for (const double of ["return 2 * x", "return 0", "return 0", "return 2 * x", "return 2 * x"]) {
    write(work("ann", double));
    await batch();
  }
  expect(rows("out/changes.csv")).toMatchObject([
    { student: "ann", before: "10", after: "5", change: "-5", when: expect.stringMatching(/^\d{4}-.*Z$/) },
    { student: "ann", before: "5", after: "10", change: "5" },
  ]);
});

test("a folder that is renamed to another of the student's ids is one student with two attempts", async () => {
  const { root, batch, write, rows } = school({
    ...work("ann", "return 0"),
    "export.csv": ROSTER,
    "manual.csv": `${OVERRIDES}ann,square,4,Style`,
  });
  await batch("--roster", "export.csv", "--overrides", "manual.csv");
  renameSync(join(root, "class/ann"), join(root, "class/0429"));
  write(work("0429"));
  expect((await batch()).stdout).toMatch(/Rose.*\n +0429 \(Ann Test\) +4 → 9/);
  expect(rows()).toMatchObject([
    { student: "12", status: "absent" },
    { student: "0429", total: "9", status: "graded", notes: "Also handed in as ann. | square set to 4: Style" },
  ]);
  expect(rows("out/roster-filled.csv")).toMatchObject([{ ID: "11", "Work (8)": "9" }]);
  expect(readdirSync(join(root, "out/feedback"))).toEqual(["0429.html", "0429.json"]);
});

test("two different answers of one student's in one download wait for a person", async () => {
  const { root, batch, rows } = school({ ...work("ann"), ...work("0429", "return 0"), "export.csv": ROSTER });
  expect((await batch("--roster", "export.csv")).stdout).toContain("double: One download has two answers");
  expect(rows("out/roster-filled.csv")).toEqual([]);
  rmSync(join(root, "class/ann"), { recursive: true });
  await batch();
  expect(rows("out/roster-filled.csv")).toMatchObject([{ ID: "11", "Work (8)": "5" }]);
});

test("an override is flagged once its exercise has other code, until its row is edited", async () => {
  const { batch, write, rows, read } = school({
    ...work("ann", "return 0", "return 0"),
    "manual.csv": `${OVERRIDES}ann,double,3,Close`,
  });
  await batch("--overrides", "manual.csv");
  write(work("ann", "return 0"));
  expect((await batch()).stdout).not.toContain("other code");
  write(work("ann"));
  const flag = "double: the override of 3 was made on other code. The checks now give 5.";
  for (const _ of ["at once", "and on a rerun"]) expect((await batch()).stdout).toContain(flag);
  expect(rows()).toMatchObject([{ total: "8", notes: expect.stringContaining(flag) }]);
  expect(read("out/feedback/ann.html")).not.toContain("other code");
  write({ "manual.csv": `${OVERRIDES}ann,double,3,Copied` });
  expect((await batch()).stdout).not.toContain("other code");
});

test("a student's page names them and explains the gradebook's mark, and the class page agrees", async () => {
  const { batch, read, column } = school({
    "class/testann_LATE_11_1_double.ts": HALF,
    "class/testann_LATE_11_2_square.ts": SQUARE,
    "export.csv": ROSTER,
    "manual.csv": `${OVERRIDES}11,double,4.2,<b>Right</b> on paper`,
  });
  await batch("--roster", "export.csv", "--overrides", "manual.csv", "--late-penalty", "20");
  expect(column("total")[11]).toBe("7.36");
  expect(read("out/feedback/11.html")).toMatch(
    /Ann Test \(11\)[\s\S]*Final mark: 7\.36\/10[\s\S]*give 7\/10.*&lt;b&gt;Right.*penalty is 20%.*takes off 1\.84/,
  );
  expect(read("out/class.html")).toMatch(/mean is <b>7\.36<[\s\S]*4\.2 of 5[\s\S]*Ann Test \(11\).*7\.36/);

  await batch("--late-penalty", "0");
  expect(read("out/feedback/11.html")).toContain("Final mark: 9.2/10");
});

test("work that could not be read has no mark and is listed first, until an override settles it", async () => {
  const { batch, batchOf, write, rows, read } = school({
    ...ON_TIME,
    "class/testcy_13_5_double_final.ts": RIGHT,
    "class/testcy_13_6_square.ts": SQUARE,
    "late/testbo_LATE_12_link.html": "<a href=x>",
    "late/testann_LATE_11_7_double.ts": RIGHT,
    "late/testcy_LATE_13_8_work.rar": "Rar!",
    "export.csv": `${ROSTER}Cy Test,13,78,cy,A,\n`,
  });
  const imported = () => rows("out/roster-filled.csv").map((row) => `${row.ID}: ${row["Work (8)"]}`);
  const { status, stdout } = await batch("--roster", "export.csv");
  expect([status, stdout.split("\n\n")[1]]).toEqual([
    0,
    expect.stringMatching(/^For you to decide.*\n +13 .*double_final/),
  ]);
  expect(read("out/class.html")).toMatch(/<h2>For you to decide \(1\)[\s\S]*Cy Test[\s\S]*<h2>Scores/);
  expect(read("out/feedback/13.html")).toContain("There is no final mark yet");
  expect(rows()[2]).toMatchObject({ double: "", square: "5", total: "", status: "needs-decision" });
  expect(imported()).toEqual(["11: 7", "12: 10"]);

  write({ "manual.csv": `${OVERRIDES}13,double,4,Misnamed` });
  expect((await batch("--overrides", "manual.csv")).stdout).not.toContain("For you to decide");
  expect(imported()).toEqual(["11: 7", "12: 10", "13: 9"]);

  expect((await batchOf("late")).stdout).toMatch(/No longer have a total.*\n +12 .*was 10/);
  expect(rows()[1]).toMatchObject({ double: "5", square: "5", total: "", status: "needs-decision" });
  expect(imported()).toEqual(["11: 10"]);
  write({ "manual.csv": `${OVERRIDES}12,total,10,The link has the same files` });
  await batchOf("late");
  expect(imported()).toEqual(["11: 10", "12: 10"]);
});

test("a Moodle attempt keeps its lateness after a later worksheet, and a new time in the sheet is no edit", async () => {
  const worksheet = (status) =>
    `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\nParticipant 5,Ann Test,${status},,10,-`;
  const { batch, batchOf, write, rows } = school({
    "class/Ann Test_5_assignsubmission_file/double.ts": HALF,
    "class/Ann Test_5_assignsubmission_file/square.ts": SQUARE,
    "late/Ann Test_5_assignsubmission_file/double.ts": RIGHT,
    "sheet.csv": worksheet("Submitted for grading"),
  });
  await batch("--roster", "sheet.csv", "--late-penalty", "50");
  write({ "sheet.csv": worksheet("Submitted for grading - 1 day late") });
  await batchOf("late");
  const [before] = rows("out/roster-filled.csv");
  expect(before.Grade).toBe("7.5");
  await setTimeout(1000);
  expect((await batchOf("late")).stdout).not.toContain("Edited");
  expect(rows("out/roster-filled.csv")[0]).not.toEqual(before);
});

test("a Moodle draft waits for a person on every run, until it is submitted", async () => {
  const worksheet = (status) => `Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 5,Ann Test,${status},,5`;
  const { batch, write, rows } = school({ "class/Ann Test_5_assignsubmission_file/double.ts": RIGHT });
  for (const [status, total] of [
    ["Draft (not submitted)", ""],
    ["Draft (not submitted)", ""],
    ["Submitted for grading", "5"],
  ]) {
    write({ "sheet.csv": worksheet(status) });
    await batch("double", "--roster", "sheet.csv");
    expect(rows()).toMatchObject([{ double: total, total }]);
  }
});

test("Gradescope's times order the attempts, whichever export is graded first", async () => {
  const metadata = (day) => `one:\n  :created_at: 2027-01-${day} 08:00:00.0 Z\n  :submitters:\n  - :sid: ann\n`;
  const { batchOf, column } = school({
    "new/submission_metadata.yml": metadata(16),
    "new/one/double.ts": RIGHT,
    "old/submission_metadata.yml": metadata(15),
    "old/one/double.ts": HALF,
  });
  await batchOf("new", "double");
  await batchOf("old");
  expect(column("total")).toEqual({ ann: "5" });
});

test("grading a Moodle download again, after its draft was replaced and submitted, does not bring the draft back", async () => {
  const worksheet = (status) => `Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 5,Ann Test,${status},,5`;
  const { batch, batchOf, write, column } = school({
    "class/Ann Test_5_assignsubmission_file/double.ts": HALF,
    "late/Ann Test_5_assignsubmission_file/double.ts": RIGHT,
    "sheet.csv": worksheet("Draft (not submitted)"),
  });
  await batch("double", "--roster", "sheet.csv");
  write({ "sheet.csv": worksheet("Submitted for grading") });
  await batchOf("late");
  await batch();
  expect(column("total")).toEqual({ 5: "5" });
});

test("renaming a misnamed file settles every exercise, and a doubt that is left names its attempt", async () => {
  const { root, batch, write, rows } = school({ "class/ann/double_final.ts": RIGHT, "class/bo/work.rar": "Rar!" });
  await batch();
  renameSync(join(root, "class/ann/double_final.ts"), join(root, "class/ann/double.ts"));
  rmSync(join(root, "class/bo/work.rar"));
  write({ "class/bo/double.ts": RIGHT });
  await batch();
  expect(rows()).toMatchObject([
    { total: "5", status: "graded", notes: "" },
    { total: "", notes: expect.stringMatching(/^square: .*work\.rar.*That was in attempt 1 of 2\.$/) },
  ]);
});

test.each([
  ["ann", { "class/ann.rar": "Rar!", ...work("bo") }],
  ["11", { "class/testann_11_link.html": "<a href=x>", "class/testbo_12_3_double.ts": RIGHT }],
])("a folder %s that staff add beside unread work settles it, in one row", async (id, files) => {
  const { batch, write, rows } = school({ ...files, "export.csv": ROSTER });
  await batch("all", "--roster", "export.csv");
  write(work(id));
  await batch();
  expect(rows()).toHaveLength(2);
  expect(rows()[0]).toMatchObject({ student: id, total: "10", status: "graded" });
});

test("the gradebook names the cause of a 0 for a file that is too much to read", async () => {
  const { batch, rows } = school({ ...work("ann"), "class/ann/double.ts": `enum ${"A".repeat(50_000)} { a }${RIGHT}` });
  await batch();
  expect(rows()).toMatchObject([{ total: "5", notes: expect.stringMatching(/^double: .*limit/) }]);
});

test("unpacking a download to put one file right does not undo the late work of others", async () => {
  const main = { "ann/double.ts": HALF, "bo/double_final.ts": RIGHT };
  const { batchOf, write, column } = school({ "main.zip": zipOf(main), "late/ann/double.ts": RIGHT });
  await batchOf("main.zip", "double");
  await batchOf("late");
  write({ "main/ann/double.ts": HALF, "main/bo/double.ts": RIGHT });
  await batchOf("main");
  expect(column("total")).toEqual({ ann: "5", bo: "5" });
});

test("Windows-1252 is graded with an accent in a comment, and waits for a person with one in a name", async () => {
  const saved = (body) => Buffer.from(answer("double", body), "latin1");
  const { batch, rows } = school({
    "class/ann/double.ts": saved("return 2 * x; /* r\xe9sultat */"),
    "class/bo/double.ts": saved("const r\xe9sultat = 2 * x; return r\xe9sultat;"),
  });
  await batch("double");
  expect(rows()).toMatchObject([
    { total: "5" },
    { total: "", status: "needs-decision", notes: expect.stringContaining("Save it as UTF-8") },
  ]);
});
