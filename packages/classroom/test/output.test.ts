import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { launcher } from "../../../test/run-grade.ts";
import { claimOutput } from "../src/store/folder.ts";
import { fileNamer } from "../src/store/publish.ts";
import { classOf, school, start, work } from "./class.ts";

test("killed at any moment, a batch leaves a whole gradebook, and the next run finishes", async () => {
  const { root, batch, grade, write, read } = school(classOf(80));
  await batch();
  const before = read("out/gradebook.csv");
  write(classOf(80, (i) => `return ${i % 3} * x /* again */`));
  const began = performance.now();
  await grade("batch", "class", "--out", "unbroken").done;
  const [after, usualMs] = [read("unbroken/gradebook.csv"), performance.now() - began];
  expect(after).not.toBe(before);

  const lock = join(root, "out/.vecgrade/lock");
  for (const share of [0.2, 0.4, 0.55, 0.65, 0.7, 0.75]) {
    // Saves waiting for the last run's lock to lapse.
    if (existsSync(lock)) utimesSync(lock, 0, 0);
    const run = grade("batch", "class", "--out", "out");
    await setTimeout(share * usualMs);
    run.child.kill("SIGKILL");
    await run.done;
    expect([before, after]).toContain(read("out/gradebook.csv"));
  }
  expect((await batch()).status).toBe(0);
  const files = readdirSync(join(root, "unbroken/feedback")).map((name) => `feedback/${name}`);
  for (const file of ["gradebook.csv", "class.html", ...files])
    expect(read(`out/${file}`)).toBe(read(`unbroken/${file}`));
});

test.skipIf(process.platform === "win32")("with no room to write, the earlier files stay whole", async () => {
  const { root, batch, write, read, column } = school(classOf(6));
  // Past this limit on a file's size, a write fails midway, as it does on a full disk.
  const cramped = (...args) =>
    start(
      "sh",
      ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, launcher, "batch", "class", "--out", "out", ...args],
      root,
    ).done;
  const files = () =>
    ["gradebook.csv", "class.html", "feedback/s0.json", "feedback/s0.html"].map((file) => read(`out/${file}`));
  await batch();
  const before = files();

  write({ "manual.csv": "student,exercise,score,reason\ns1,total,1,Copied" });
  const whilePublishing = await cramped("--overrides", "manual.csv");
  write(work("s0"));
  for (const { status, stderr } of [whilePublishing, await cramped()]) {
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: EFBIG[^\n]*\n$/)]);
  }
  expect(files()).toEqual(before);
  expect((await batch()).stdout).toMatch(/Rose.*\n +s0 +5 → 10/);
  expect(column("total").s0).toBe("10");
});

// Only Windows has such locks, so the calls that meet them are made to fail as they do there.
test.each([
  ["gradebook.csv", "readFileSync", "EBUSY"],
  ["gradebook.csv", "renameSync", "EPERM"],
  ["class.html", "renameSync", "EPERM"],
  ["bo.html", "renameSync", "EBUSY"],
])("while %s is open and %s fails, no file is replaced", async (name, call, code) => {
  const { root, batch, batchWith, write, read, rows } = school({ ...work("ann"), ...work("bo") });
  const outputs = () =>
    readdirSync(join(root, "out"), { recursive: true })
      .filter((path) => /\.(csv|html|json)$/.test(path) && !path.startsWith(".vecgrade"))
      .map((path) => [path, read(`out/${path}`)]);
  await batch();
  const before = outputs();
  write({ ...work("ann", "return 0"), ...work("bo", "return 1"), ...work("cy") });
  const lock = `const real = fs.${call};
    fs.${call} = (...args) => {
      if (args.some((path) => String(path).endsWith("${name}"))) throw Object.assign(new Error(), { code: "${code}" });
      return real(...args);
    };`;
  const { status, stderr } = await batchWith(lock, "class");
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${name} is open in another program`)]);
  expect(outputs()).toEqual(before);
  expect((await batch()).stdout).toMatch(/0 graded[\s\S]*Fell \(2\)/);
  expect(rows("out/changes.csv")).toHaveLength(2);
});

/** For `batchWith`: each rename for which `condition` holds fails as it does on Windows. */
const failingRenames = (condition) => `const real = fs.renameSync, done = new Set();
  fs.renameSync = (from, to) => {
    if (${condition}) throw Object.assign(new Error("raw"), { code: "EPERM", syscall: "rename" });
    real(from, to);
    done.add(to);
  };`;

test.each(["state.json", "sources", "reports"])(
  "while the store's %s is held, the cause is named and nothing is lost",
  async (name) => {
    const { batch, batchWith, write, read, rows, column } = school(work("ann"));
    await batch();
    const before = read("out/gradebook.csv");
    write(work("ann", "return x"));
    // The scanner has the draft too.
    const heldDraft = `fs.promises.rm = async () => { throw Object.assign(new Error("raw"), { code: "EBUSY" }); };`;
    const { status, stderr } = await batchWith(failingRenames(`to.includes("${name}")`) + heldDraft, "class");
    const message = new RegExp(`^error: out/.vecgrade/${name}\\S* is open in another program.*virus scanner`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(read("out/gradebook.csv")).toBe(before);
    expect((await batch()).status).toBe(0);
    expect(Number(column("total").ann)).toBeLessThan(10);
    expect(rows("out/changes.csv")).toMatchObject([{ student: "ann" }]);
  },
);

test("if the files just replaced are held too, the message does not claim that none was", async () => {
  const { root, batch, batchWith, write, read, rows } = school(work("ann"));
  await batch();
  write({ ...work("ann", "return 0"), "out/changes.csv": "my notes" });
  const { status, stderr } = await batchWith(
    failingRenames('to.endsWith("gradebook.csv") || done.has(to) && to.endsWith(".html")'),
    "class",
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/gradebook.csv is open.*Some other files are already new/),
  ]);
  expect((await batch()).status).toBe(0);
  expect(rows("out/changes.csv")).toHaveLength(1);
  const copies = readdirSync(join(root, "out")).filter((name) => name.includes("edited"));
  expect(copies.map((name) => read(`out/${name}`))).toEqual(["my notes"]);
});

test("a stored file that is damaged is made again, and is never a 0", async () => {
  const { root, batch, column } = school(work("ann"));
  const damage = (folder, text) => {
    const path = join(root, "out/.vecgrade", folder);
    for (const name of readdirSync(path)) writeFileSync(join(path, name), text);
  };
  await batch();
  damage("reports", "");
  damage("sources", "");
  expect((await batch()).stdout).toContain("1 graded");
  damage("reports", "\0\0\0");
  damage("sources", "\0\0\0");
  expect((await batch()).status).toBe(2);
  expect([column("total").ann, column("notes").ann]).toEqual([
    "grader-error",
    expect.stringContaining("missing or damaged"),
  ]);
  expect((await batch()).status).toBe(0);
});

test("a first run that is refused leaves no folder behind", async () => {
  const { root, grade } = school(work("ann"));
  expect((await grade("batch", "clas", "--out", "out").done).stderr).toContain("There is no file or folder clas");
  expect(existsSync(join(root, "out"))).toBe(false);
});

test("a second run is refused while the first is writing", async () => {
  const { root, batch, column } = school(work("ann"));
  const release = await claimOutput(join(root, "out"));
  expect(await batch()).toMatchObject({ status: 2, stderr: expect.stringContaining("Another grade batch is writing") });
  const waiting = batch();
  await release();
  expect((await waiting).status).toBe(0);
  expect(column("total")).toEqual({ ann: "10" });
});

test("files that are not ours, or that were edited, are never lost", async () => {
  const { root, batch, grade, write, read } = school({ ...work("ann"), "out/mine.txt": "1", "old/gradebook.csv": "2" });
  for (const [out, cause] of [
    ["old", /not written by grade batch/],
    ["class/results", /inside class/],
    ["out/mine.txt", /is a file/],
  ]) {
    expect(await grade("batch", "class", "--out", out).done).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  }
  await batch();
  write({ "out/gradebook.csv": "my edits" });
  expect((await batch()).stdout).toContain("Edited since the last run");
  const copies = readdirSync(join(root, "out")).filter((name) => name.includes("edited"));
  expect([...copies, "mine.txt", "../old/gradebook.csv"].map((name) => read(`out/${name}`))).toEqual([
    "my edits",
    "1",
    "2",
  ]);
});

test("a store of another format or another platform is refused", async () => {
  const { batch, grade, write, read } = school({ ...work("ann"), "canvas/ann_1_2_double.ts": "" });
  await batch();
  expect((await grade("batch", "canvas", "--out", "out").done).stderr).toMatch(/not those of a Canvas download/);
  write({ "out/.vecgrade/state.json": read("out/.vecgrade/state.json").replace('"format":2', '"format":3') });
  expect((await batch()).stderr).toMatch(/stored in format 3/);
});

test("file names are safe and distinct on every disk, and a student keeps theirs", () => {
  const awkward = fc.constantFrom(
    "ann",
    "Ann",
    "ANN",
    "con",
    "NUL.x",
    "..",
    "a/b",
    "a.",
    "é",
    "e\u0301",
    "ß",
    "SS",
    "",
  );
  const ids = fc.uniqueArray(
    fc.oneof(awkward, fc.string({ unit: "binary" }), fc.string({ maxLength: 300, size: "max" })),
  );
  const property = fc.property(ids, fc.nat(), (all, cut) => {
    const early = all.slice(cut % (all.length + 1));
    const given = early.map(fileNamer([]));
    const names = all.map(fileNamer(given));
    expect(names.slice(all.length - early.length)).toEqual(given);
    expect(new Set(names.map((name) => name.normalize().toUpperCase())).size).toBe(all.length);
    for (const name of names) {
      expect(name).not.toMatch(/[\p{Cc}<>:"/\\|?*]|^[. ]|^(con|nul)(\.|$)|^$/iu);
      expect(Buffer.byteLength(`${name}.html`)).toBeLessThanOrEqual(255);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(["Zoë Test", "0429", "a@b.edu"].map(fileNamer([]))).toEqual(["Zoë Test", "0429", "a@b.edu"]);
});
