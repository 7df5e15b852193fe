import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { answer, checks, classOf, work } from "./class.ts";
import { eventually, schoolWithRubric, textIn } from "./review.ts";

const ON_LINE_1 = { exercise: "double", on: { file: "double.ts", line: 1 } };

test("marks and comments reach the gradebook and the student, and outlast a kill, a regrade and a resubmission", async () => {
  const { batch, review, column, read, write } = schoolWithRubric({ ...work("ann"), ...work("bo", "return x + 2") });
  await batch("hw");
  expect(column("status")).toEqual({ ann: "needs-marking", bo: "needs-marking" });
  expect(textIn(read("out/class.html"))).toMatch(
    /still to be marked for 2 students.*Out of 10 points, the mean is 7\.5/,
  );
  const desk = await review();
  await desk.mark("style", 2, ["ann", "bo"]);
  await desk.mark("design", 1.5, ["ann"]);
  await eventually(() => expect(column("total")).toEqual({ ann: "13.5", bo: "" }));
  expect(column("style")).toEqual({ ann: "2", bo: "2" });
  await desk.mark("design", 0, ["bo"]);
  await desk.comment(["ann", "bo"], "Name the factor.", ON_LINE_1);
  await desk.stop("SIGKILL");

  write({
    "grader/square.checks.ts": checks("square", "x * x", { points: 8 }),
    ...work("ann", undefined, "return x ** 2"),
    ...work("bo", "return x + x"),
  });
  await batch();
  expect(column("total")).toEqual({ ann: "18.5", bo: "17" });
  expect(column("notes").bo).toMatch(/style: .* made on other code/);
  const [ann, bo] = ["ann", "bo"].map((id) => textIn(read(`out/feedback/${id}.html`)));
  expect(ann).toContain("Final mark: 18.5/20 (92%) The checks give 15/15.Style: 2/2. Clear namesDesign: 1.5/3.");
  expect(ann).toContain("return 2 * x }Staff: Name the factor.");
  expect(bo).toMatch(/line 1, as it was in attempt 1.*return x \+ 2 }Name the factor\./);
  expect(bo).not.toContain("Staff: Name");
});

test("nothing is lost when two reviews and a batch write at once", async () => {
  const { batch, review, column, read, write } = schoolWithRubric(classOf(12, (i) => `return 2 * x + ${i} - ${i}`));
  await batch("hw");
  const desks = await Promise.all([review(), review()]);
  const keys = Object.keys(column("total"));
  write(work("late"));
  const running = batch();
  await Promise.all(
    desks.flatMap((desk, i) =>
      keys.flatMap((key) => [desk.mark(["style", "design"][i], i + 1, [key]), desk.comment([key], `From desk ${i}.`)]),
    ),
  );
  expect((await running).status).toBe(0);
  for (const desk of desks) expect((await desk.stop()).status).toBe(0);
  const expected = keys.map((key) => [key, "13"]);
  expect(column("total")).toEqual({ ...Object.fromEntries(expected), late: "" });
  for (const key of keys) expect(read(`out/feedback/${key}.html`).match(/From desk \d/g)).toHaveLength(2);
});

test("a mark replaces only one that was seen, two edits of a comment are both kept, and a save can be undone", async () => {
  const { batch, review } = schoolWithRubric({ ...work("ann"), ...work("bo") });
  await batch("hw");
  const { ask, mark, comment } = await review();
  const scores = async () => (await ask("marking")).students.map(([key, { scores }]) => `${key} ${scores[0]}`);
  const first = await mark("style", 1, ["ann"]);
  expect((await mark("style", 2, ["bo", "ann"])).error).toMatch(/Style for ann was just set to 1/);
  expect(await scores()).toEqual(["ann 1"]);
  const second = await mark("style", 2, ["ann"], 1);
  expect((await ask(`undo/${first.undo}`, {})).error).toMatch(/set to 2/);
  await ask(`undo/${second.undo}`, {});
  expect(await scores()).toEqual(["ann 1"]);

  const texts = async (key) => (await ask(`comments?student=${key}`)).map(({ text }) => text);
  await comment(["ann", "bo"], "First.");
  const [seen] = await ask("comments?student=ann");
  await ask("edit", { kind: "reword", comment: seen, text: "For all.", everywhere: true });
  await ask("edit", { kind: "reword", comment: seen, text: "For Ann.", everywhere: false });
  expect([await texts("ann"), await texts("bo")]).toEqual([["For all.", "For Ann."], ["For all."]]);
});

test("a comment for a group lands on each student's own marked line", async () => {
  const throwsOn = (line) => answer("double", `${"\n".repeat(line - 1)}throw new Error(String(x))`);
  const { batch, review } = schoolWithRubric({
    "class/ann/double.ts": throwsOn(2),
    "class/bo/double.ts": throwsOn(5),
    ...work("cy"),
  });
  await batch("hw");
  const { ask, comment } = await review();
  await comment(["ann", "bo", "cy"], "Return it.", { exercise: "double", on: "marked" });
  const lineOf = async (key) => (await ask(`comments?student=${key}`))[0].place?.line;
  expect(await Promise.all(["ann", "bo", "cy"].map(lineOf))).toEqual([2, 5, undefined]);
});

test("a check that is edited during a review regrades nobody until staff ask", async () => {
  const { batch, review, column, write } = schoolWithRubric(work("ann"));
  await batch("hw");
  const { ask, mark } = await review();
  write({ "grader/square.checks.ts": checks("square", "x * x + 1") });
  await mark("style", 2, ["ann"]);
  await eventually(async () => expect((await ask("pulse")).gradebook.kind).toBe("checks-changed"));
  expect([column("square").ann, column("style").ann]).toEqual(["5", ""]);
  expect((await ask("regrade", {})).gradebook.kind).toBe("current");
  expect([column("square").ann, column("style").ann]).toEqual(["0", "2"]);
});

test("a review stops though slow work is still waiting its turn", async () => {
  const { batch, review } = schoolWithRubric(work("ann"));
  await batch("hw");
  const { ask, stop } = await review();
  const waiting = Promise.allSettled([ask("similar"), ask("similar"), ask("similar")]);
  await ask("pulse");
  expect((await stop()).status).toBe(0);
  await waiting;
});

test("only the printed address is answered, and bad requests are refused with their cause", async () => {
  const { batch, review, grade, write } = schoolWithRubric(work("ann"));
  await batch("hw");
  write({ "out/.vecgrade/overview.json": '{ "format": 0 }' });
  const { url, ask, mark, comment } = await review();
  const { origin, hostname, port } = new URL(url);
  async function statusOf(address, headers = {}) {
    const [response] = await once(get(address, { headers }), "response");
    return response.resume().statusCode;
  }
  expect(hostname).toBe("127.0.0.1");
  expect(await statusOf(url)).toBe(200);
  for (const path of ["/", "/api/class", "/wrong/api/class"]) expect(await statusOf(origin + path)).toBe(403);
  expect(await statusOf(url, { Host: "review.example" })).toBe(403);

  expect((await mark("style", 2.5, ["ann"])).error).toBe("Style takes a mark from 0 to 2.");
  expect((await mark("flair", 1, ["ann"])).error).toBe('The rubric has no item "flair".');
  expect((await comment(["nobody"], "Hello.")).error).toMatch(/no student "nobody"/);
  expect((await comment(["ann"], " ")).error).toBe("The comment is empty.");
  expect((await comment(["ann"], "Here.", { ...ON_LINE_1, on: { file: "double.ts", line: 9 } })).error).toMatch(
    /no line 9/,
  );
  expect((await ask("pulse")).revision).toBe(0);

  expect((await grade("review", "out", "--port", port).done).stderr).toContain(`Port ${port} is in use`);
  expect((await grade("review", ".").done).stderr).toContain(". holds no results. Name one of out.");
});
