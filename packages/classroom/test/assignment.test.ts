import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { courseWith, DRAWING_CHECKS, PUBLISHED_SEED, RIGHT, school, work } from "./class.ts";

/** A class, and a function that runs a batch with one more student and gives the first hidden input that it drew. */
function drawingSchool(seed) {
  const made = school({ "grader/course.ts": courseWith(seed), "grader/double.checks.ts": DRAWING_CHECKS });
  let students = 0;
  async function drawn(...args) {
    made.write({ ...work(`s${++students}`, `return 2 * x /* ${students} */`), "drawn.log": "" });
    const { stdout } = await made.batch("--jobs", "1", ...args);
    return { input: made.read("drawn.log").split("\n")[0], stdout };
  }
  return { ...made, drawn };
}

test("--seed is kept until another is given", async () => {
  const { drawn } = drawingSchool("hidden seed");
  const [own, given, kept, other] = [
    await drawn(),
    await drawn("--seed", "x"),
    await drawn(),
    await drawn("--seed", "y"),
  ];
  expect(kept).toEqual({ input: given.input, stdout: expect.stringContaining("1 graded, 2 unchanged") });
  expect(new Set([own.input, given.input, other.input]).size).toBe(3);
});

test("in place of the published seed, each results folder draws a secret one, keeps it, and shows it to nobody", async () => {
  const { root, drawn, read } = drawingSchool(PUBLISHED_SEED);
  const [first, second] = [await drawn(), await drawn()];
  expect(first.stdout).toContain("a secret seed");
  expect(second.input).toBe(first.input);
  expect((await drawingSchool(PUBLISHED_SEED).drawn()).input).not.toBe(first.input);

  const seed = JSON.parse(read("out/.vecgrade/state.json")).assignment.seed.text;
  const outputs = readdirSync(join(root, "out"), { recursive: true }).filter((path) => /^[^.].*\.\w+$/.test(path));
  expect(outputs).toHaveLength(7);
  expect([first.stdout, ...outputs.map((path) => read(`out/${path}`))].join()).not.toContain(seed);
});

test("a change of exercises is stated, and naming the earlier ones undoes it", async () => {
  const { batch, rows } = school({ "class/ann/double.ts": RIGHT, ...work("keen") });
  const marks = () => rows().map(({ total, out_of }) => `${total}/${out_of}`);
  await batch("double");
  expect((await batch("all")).stdout).toMatch(
    /Added: square\.\n.*run again with: double\n[\s\S]*Fell.*\n +ann +5\/5 → 5\/10/,
  );
  expect(marks()).toEqual(["5/10", "10/10"]);
  expect((await batch("double")).stdout).toContain("Removed: square.");
  expect(marks()).toEqual(["5/5", "5/5"]);
  expect((await batch()).stdout).not.toContain("have changed");
  expect(marks()).toEqual(["5/5", "5/5"]);
  expect(rows("out/changes.csv")[0]).toMatchObject({ student: "ann", out_of_before: "5", out_of_after: "10" });
});

test("an exercise that is not named again goes if nobody has started it, or with --only", async () => {
  const { batch, write, column } = school({ "class/ann/double.ts": RIGHT });
  await batch("square");
  await batch("double");
  expect(column("out_of")).toEqual({ ann: "5" });

  const other = school(work("ann"));
  await other.batch("all");
  expect((await other.batch("--only")).stderr).toContain("--only needs");
  await other.batch("square", "--only");
  expect(other.rows()).toMatchObject([{ square: "5", out_of: "5" }]);

  write({ "grader/course.ts": courseWith("hidden seed").replace('"double", ', "") });
  expect((await batch()).stderr).toContain("The course has none of the exercises in out: double.");
});
