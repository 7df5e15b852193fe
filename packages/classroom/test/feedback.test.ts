import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { canvasEntry } from "../src/feedback/canvas-file.ts";
import { answer, RIGHT, SQUARE, school, work } from "./class.ts";
import { rosterOf } from "./download.ts";
import { schoolWithRubric, textIn } from "./review.ts";
import { zipOf } from "./zip.ts";

const ADDS_TWO = answer("double", "\n  return x + 2;\n");
const entriesOf = (root, name) => unzipSync(readFileSync(join(root, "out", name)));

test("Canvas gets a file of the kind that each student handed in, under their own ids", async () => {
  const { batch, review, grade, root, write } = schoolWithRubric({
    "class/testann_11_900_notes.pdf": "",
    "class/testann_11_901_double.ts": ADDS_TWO,
    "class/testann_11_902_square.ts": SQUARE,
    "class/testbo_LATE_12_903_my_linked_work.zip": zipOf({ "double.ts": RIGHT, "square.ts": SQUARE }),
    "class/anon_x7Qp_904_double.ts": RIGHT,
    "class/testdi_14_905_double.ts": RIGHT,
    "export.csv": "Student,ID,Section,First (1),Second (2)\nAnn Test,11,A,,",
  });
  await batch("hw", "--roster", "export.csv");
  const desk = await review();
  for (const item of ["style", "design"]) await desk.mark(item, 2, ["11", "12", "x7Qp"]);
  await desk.comment(["11"], "Not */ a sum.\nMultiply.", { exercise: "double", on: { file: "double.ts", line: 2 } });
  await desk.stop("SIGKILL");

  const { stdout } = await grade("feedback", "out").done;
  expect(stdout).toMatch(/feedback for 3 students[\s\S]*no total yet \(1\):\n {2}testdi \(14\)/);
  const entries = entriesOf(root, "canvas-feedback.zip");
  expect(Object.keys(entries)).toEqual([
    "feedback_11_901_report.ts",
    "feedback_12_903_report.zip",
    "anon_x7Qp_904_report.ts",
  ]);
  const source = strFromU8(entries["feedback_11_901_report.ts"]);
  expect(source).toMatch(
    /Final mark: 9\/15[\s\S]*1\. double.*This adds two\.[\s\S]*x \+ 2;\n(.*\n)?\/\/ \^ Line 2, from staff: Not/,
  );
  expect(source.replace(/^\/\/.*\n/gm, "").trim()).toBe(ADDS_TWO.trim());
  expect(source).not.toContain("7919");
  expect(strFromU8(unzipSync(entries["feedback_12_903_report.zip"])["feedback.html"])).toContain("Final mark: 14/15");

  await batch();
  expect(existsSync(join(root, "out/canvas-feedback.zip"))).toBe(true);
  write({ "class/testann_11_901_double.ts": RIGHT });
  await batch();
  expect(existsSync(join(root, "out/canvas-feedback.zip"))).toBe(false);
});

test("a student's page shows each answer and the files that it imports, once, and no other file", async () => {
  const { batch, read } = school({
    "class/ann/double.ts": `import { two } from "./lib/two.js";\nimport "./square";\n${answer("double", "return two * x")}`,
    "class/ann/lib/two.ts": 'export { one as two } from "../one";',
    "class/ann/one.ts": "export const one = 1;",
    "class/ann/scratch.ts": "export {};",
    "class/ann/square.ts": SQUARE,
  });
  await batch();
  const shown = [...read("out/feedback/ann.html").matchAll(/Your code: <code>([^<]*)/g)].map(([, file]) => file);
  expect(shown).toEqual(["double.ts", "lib/two.ts", "one.ts", "square.ts"]);
});

test("a tar is answered with a tar, a file of tests with source, and a PDF with nothing", async () => {
  const report = { course: "Tiny", score: 1, maxScore: 1, exercises: [] };
  const feedback = { student: "Ann", report, total: 1, outOf: 1, reasons: [], rubric: [], comments: [], files: [] };
  const [, packed] = await canvasEntry({ prefix: "feedback_1_2", file: "work.tar.gz" }, feedback);
  expect(gunzipSync(packed).toString()).toMatch(/^feedback\.html\0[\s\S]*Final mark: 1\/1/);
  const [name, source] = await canvasEntry({ prefix: "feedback_1_2", file: "work.test.ts" }, feedback);
  expect(`${name} ${source}`).toMatch(/^feedback_1_2_report\.ts \/\/ Tiny/);
  expect(await canvasEntry({ prefix: "feedback_1_2", file: "work.pdf" }, feedback)).toBeUndefined();
});

const HEADER =
  "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments";
const row = (id, name, group = "", comment = "") =>
  `Participant ${id},${name},s${id}@example.edu,Submitted,${group},,100,-,"${comment}"`;

test("Moodle gets a page in each student's folder, and a comment that keeps what a person wrote there", async () => {
  const worksheet = (comment) =>
    [HEADER, row(21, "Ann Test", "", comment), row(22, "Bo Test"), row(23, "Cy Test", "", "Kept")].join("\n");
  const { batch, grade, root, rows, write } = school({
    ...work("Ann Test_21_assignsubmission_file", "return '<b>'"),
    ...work("Bo Test_22_assignsubmission_file"),
    "sheet.csv": worksheet("<p>See me.</p>"),
  });
  await batch("--roster", "sheet.csv");
  await grade("feedback", "out").done;
  const entries = entriesOf(root, "moodle-feedback.zip");
  expect(Object.keys(entries)).toEqual([
    "Ann Test_21_assignsubmission_file_/feedback.html",
    "Bo Test_22_assignsubmission_file_/feedback.html",
  ]);
  expect(textIn(strFromU8(Object.values(entries)[0]))).toMatch(
    /For Ann Test \(21\) Final mark: 5\/10.*What to fix first.*Your code/,
  );

  const sheet = () => rows("out/moodle-comments.csv");
  expect(sheet().map(({ Identifier, Grade }) => `${Identifier} ${Grade}`)).toEqual([
    "Participant 21 50",
    "Participant 22 100",
  ]);
  const comment = sheet()[0]["Feedback comments"];
  expect(comment).toMatch(/^<p>Final mark: 5\/10.*Fix first, in double.*<\/p><p>See me\.<\/p>$/);
  expect(comment).not.toContain("<b>");

  write({ "sheet.csv": worksheet(comment) });
  await batch();
  await grade("feedback", "out").done;
  expect(sheet()[0]["Feedback comments"]).toBe(comment);
});

test("work in plain folders goes back through Moodle, by the worksheet's numbers", async () => {
  const { batch, grade, root } = school({
    ...work("s21@example.edu"),
    "sheet.csv": `${HEADER}\n${row(21, "Ann Test")}`,
  });
  await batch("--roster", "sheet.csv");
  await grade("feedback", "out").done;
  expect(Object.keys(entriesOf(root, "moodle-feedback.zip"))).toEqual([
    "Ann Test_21_assignsubmission_file_/feedback.html",
  ]);
});

test("a Moodle group is marked once and gets one page, which tells nobody another member's mark", async () => {
  const { batch, review, grade, root, column, write } = schoolWithRubric({
    ...work("Team A_7_assignsubmission_file"),
    "sheet.csv": [HEADER, row(21, "Ann Test", "Team A"), row(22, "Bo Test", "Team A")].join("\n"),
  });
  await batch("hw", "--roster", "sheet.csv");
  const desk = await review();
  for (const item of ["style", "design"]) await desk.mark(item, 1, ["21"]);
  await desk.comment(["21", "22"], "Well done.");
  await desk.stop();
  expect(column("total")).toEqual({ 21: "12", 22: "12" });
  async function page() {
    await grade("feedback", "out").done;
    const entries = entriesOf(root, "moodle-feedback.zip");
    expect(Object.keys(entries)).toEqual(["Team A_7_assignsubmission_file_/feedback.html"]);
    return textIn(strFromU8(Object.values(entries)[0]));
  }
  expect(await page()).toMatch(/For Team A Final mark: 12\/15/);
  expect((await page()).match(/Well done/g)).toHaveLength(1);

  write({ "overrides.csv": "student,exercise,score,reason\n21,total,0,A private matter" });
  await batch("--overrides", "overrides.csv");
  expect(await page()).toContain("have different marks");
  expect(await page()).not.toMatch(/private|Final mark/);
});

test("the column of comments is found in another language, and only if it is there", () => {
  const header = "ID,Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)";
  const line = "Teilnehmer/in21,Ann Test,Abgegeben,,100,-";
  expect(rosterOf(`${header},Feedback als Kommentar`, `${line},`).commentColumn).toBe(6);
  expect(rosterOf(header, line).commentColumn).toBeUndefined();
});

test("results from plain folders have no upload, and the message says where the pages are", async () => {
  const { batch, grade } = school(work("ann"));
  await batch();
  expect(await grade("feedback", "out").done).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(join("out", "feedback")),
  });
});
