import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answer, checks, school, work } from "./class.ts";
import { zipOf } from "./zip.ts";

test("every student of a hostile class gets the report that they would get alone", async () => {
  const { root, batch, grade, read, column } = school({
    ...work("right"),
    ...work("hang", "for (;;) {}"),
    ...work("hog", "const all = []; for (;;) all.push(new Array(1e6).fill(x))"),
    ...work("flood", "for (let i = 0; i < 5000; i++) console.log('x'.repeat(999)); return 2 * x"),
    ...work("vandal", "Array.prototype.map = Math.random = JSON.parse = null; return 0"),
    ...work("syntax", "return ("),
    "class/zipped.zip": zipOf({ "work/double.ts": answer("double", "return x + x") }),
    "class/corrupt.zip": "PK and no more",
    "class/empty/": "",
    "class/notes.txt": "",
  });
  const { status, stdout } = await batch();
  expect(status).toBe(0);
  expect(column("total")).toEqual({
    ...{ right: "10", flood: "10", hang: "5", hog: "5", vandal: "5", syntax: "5" },
    ...{ zipped: "5", corrupt: "", empty: "0" },
  });
  expect(stdout).toMatch(/corrupt .*not a zip[\s\S]*empty .*No file[\s\S]*notes\.txt/);
  for (const name of readdirSync(join(root, "class")).filter((name) => name !== "notes.txt")) {
    const alone = await grade("--json", "--submission", `class/${name}`).done;
    expect(read(`out/feedback/${name.replace(".zip", "")}.json`)).toBe(alone.stdout);
  }
});

test("a regrade redoes only what changed, and says who rose and who fell", async () => {
  const onResult = `process.getBuiltinModule("fs").appendFileSync("square.log", "x")`;
  const { root, batch, write, read, rows } = school({
    ...work("ann"),
    ...work("bo", "return 0"),
    ...work("cy"),
    "grader/square.checks.ts": checks("square", "x * x", { onResult }),
  });
  expect((await batch()).stdout).toContain("3 graded, 0 unchanged");
  const [gradebook, page] = [read("out/gradebook.csv"), read("out/feedback/ann.html")];
  rmSync(join(root, "out/feedback/ann.html"));
  expect((await batch()).stdout).toContain("0 graded, 3 unchanged");
  expect([read("out/gradebook.csv"), read("out/feedback/ann.html")]).toEqual([gradebook, page]);

  write({ ...work("bo"), ...work("cy", "return x === 3 ? 6 : 0") });
  expect((await batch()).stdout).toMatch(/2 graded, 1 unchanged[\s\S]*Rose.*\n +bo +5 → 10[\s\S]*Fell.*\n +cy +10 → 7/);
  expect(rows("out/changes.csv").map(({ change }) => change)).toEqual(["5", "-3"]);

  write({ "square.log": "", "grader/double.checks.ts": checks("double", "2 * x", { points: 8 }) });
  await batch();
  expect(rows().map(({ total }) => total)).toEqual(["15", "15", "7"]);
  expect(read("square.log")).toBe("");
});

test("a run on some exercises, or on some students, keeps the others in the gradebook", async () => {
  const { root, batch, write, rows, read } = school({ ...work("ann"), ...work("bo") });
  await batch();
  rmSync(join(root, "class/bo"), { recursive: true });
  write({ ...work("ann", "return 0"), ...work("new") });
  expect((await batch("double")).stdout).toMatch(/Kept from earlier runs.*square/);
  expect(rows()).toMatchObject([
    { student: "ann", double: "0", square: "5", total: "5", notes: "" },
    { student: "bo", total: "10", status: "not-in-download" },
    { student: "new", total: "10", status: "graded" },
  ]);
  expect(JSON.parse(read("out/feedback/ann.json")).score).toBe(5);
});

test("a grader error is never a 0, never replaces a good score, and is tried again", async () => {
  const onResult = `if (process.getBuiltinModule("fs").existsSync("broken")) throw new Error("Oops")`;
  const { root, batch, write, rows, column } = school(work("ann"));
  await batch();
  write({
    ...work("new", "return x + x"),
    broken: "",
    "grader/double.checks.ts": checks("double", "2 * x", { onResult }),
  });
  expect((await batch()).status).toBe(2);
  expect(rows()).toMatchObject([
    { student: "ann", double: "5", total: "10", status: "grader-error" },
    { student: "new", double: "grader-error", square: "5", total: "grader-error", status: "grader-error" },
  ]);
  rmSync(join(root, "broken"));
  expect((await batch()).status).toBe(0);
  expect(column("total")).toEqual({ ann: "10", new: "10" });
});

test("the class page counts mistakes and clusters, and keeps students' text as text", async () => {
  const { batch, read } = school({
    ...work("a", "return x + 2"),
    ...work("b", "return 2 + x"),
    ...work("c", "return '<script>'"),
    ...work("d & e", "return '<scr' + 'ipt>'"),
    ...work("lone", "return 4321"),
  });
  await batch();
  const page = read("out/class.html");
  expect(page).toMatch(/This adds two\..*2 of 5/);
  expect(page).toMatch(/2 students: .*double[\s\S]*&lt;script&gt;[\s\S]*feedback\/c\.html">c<.*d &amp; e/);
  expect(page).not.toMatch(/<script>|4321/);
});

test("the class page names who made a mistake or did not load, and ranks checks by how many failed them", async () => {
  const broken = [..."cdefgh"].map((id) => work(id, "return x * 2 +", "return ("));
  const { batch, read, write } = school(Object.assign(work("ann"), ...broken));
  await batch();
  const text = () =>
    read("out/class.html")
      .replace(/<[^>]*>|\s+/g, " ")
      .replace(/ +/g, " ");
  expect(text()).toContain("double It has a syntax error. 6 students c , d , e , f , g , h");
  expect(text()).toContain("No check failed on the answers that could be run.");

  write({
    ...work("ann", "return 2 * x", "return 0"),
    ...work("bo", "return x + 2", "("),
    ...work("c", "return x + 2", "("),
  });
  await batch();
  expect(text()).toMatch(/Hardest checks .* double ten 2 of 3 .* square ten 1 of 1 .* This adds two\. 2 of 8 bo , c/);
});

test("an exercise that nobody has started is named, since it lowers every total", async () => {
  const { batch, write } = school({ "class/ann/double.ts": answer("double", "return 2 * x") });
  expect((await batch()).stdout).toContain("Nobody has started these, but they count in every total: square.");
  write(work("bo"));
  expect((await batch()).stdout).not.toContain("Nobody has started");
});

test("the engine's findings reach feedback and the class page, and no page shows the repair", async () => {
  const { batch, read } = school({ ...work("a", "return x / 2"), ...work("b", "const y = x / 2; return y") });
  await batch();
  expect(read("out/class.html")).toMatch(/could declare[\s\S]*2 students: .*\(operator\)[\s\S]*double: \(\.\.\.args\)/);
  expect(read("out/feedback/a.html")).toContain("<mark>x / 2</mark>");
  expect(read("out/feedback/a.html")).not.toContain("x * 2");
});
