import { expect, test } from "vitest";
import { readSubmission, unreadWork } from "../../src/index.ts";
import { folder, ID, link, OTHER, PLACE, STUB, WORK, zip, zipBytes } from "./hand-in.ts";

const ASSIGNED = [ID, "sgd"].map((id) => ({ id, stub: STUB, otherStubs: {}, given: {} }));
const COURSE = [ID, "sgd", "later"];
const unreadIn = async (path) => Object.fromEntries(unreadWork(await readSubmission(path, COURSE), ASSIGNED, COURSE));

const COPY = {
  [PLACE]: STUB,
  "exercises/fold-bias/README.md": "",
  "exercises/fold-bias/fold-bias.test.ts": "x",
  "exercises/fold-bias/demo.ts": 'import "../support/plot.ts";',
  "exercises/support/plot.ts": "x",
  "exercises/sgd/sgd.ts": WORK,
  "grader/course.ts": "x",
  "vitest.config.ts": "x",
};

test.each([
  ["nothing", {}],
  ["clutter", { ".DS_Store": "x", "Thumbs.db": "x" }],
  ["one exercise", { "sgd.ts": WORK }],
  ["one exercise and its report", { "sgd.ts": WORK, "report.pdf": "x" }],
  ["one exercise and its helper", { "sgd.ts": `import "./my helper.js";${WORK}`, "my helper.ts": WORK }],
  ["another assignment's exercise", { "sgd.ts": WORK, "later.ts": WORK }],
  ["every exercise, and more", { "sgd.ts": WORK, "fold-bias.ts": WORK, "scratch.ts": WORK, "old.rar": "x" }],
  ["a course copy with a stub", COPY],
  ["a course copy with its solutions and tools", { ...COPY, "solutions/fold-bias.ts": WORK, "scripts/x.js": WORK }],
  ["a scratch file in another exercise's folder", { ...COPY, "exercises/sgd/scratch.ts": WORK }],
])("all is read in a folder or zip with %s", async (_, files) => {
  expect([await unreadIn(folder(files)), await unreadIn(zip(files))]).toEqual([{}, {}]);
});

test.each([
  ["fold-bias_final.ts fits no exercise", { "fold-bias_final.ts": WORK }],
  ["homework.js fits no exercise", { "homework.js": WORK }],
  ["fold-bias.txt fits no exercise", { "fold-bias.txt": WORK }],
  ["repository.url fits no exercise", { "repository.url": "x" }],
  ["work.7z is a kind of archive", { "work.7z": "x" }],
  ["work.tar.zst is a kind of archive", { "work.tar.zst": "x" }],
  ["work.zip is not a zip", { "work.zip": "x" }],
  ["Both fold-bias.ts and fold-bias-2.ts", { "fold-bias.ts": WORK, "fold-bias-2.ts": OTHER }],
  ["is not started, and work.rar", { "fold-bias.ts": STUB, "work.rar": "x" }],
  ["is not started, and exercises/fold-bias/mine.ts", { ...COPY, "exercises/fold-bias/mine.ts": WORK }],
  ["is not started, and src/fold-bias.ts is not where", { [PLACE]: STUB, "src/fold-bias.ts": WORK }],
  ["is not started, and mine/fold-bias.ts is not where", { ...COPY, "mine/fold-bias.ts": WORK }],
  ["is not started, and work.zip", { ...COPY, "work.zip": zipBytes({ "fold-bias.ts": WORK }) }],
])("only the missing exercise is unread: %s", async (reason, files) => {
  for (const handIn of [folder, zip]) {
    expect(await unreadIn(handIn({ "sgd.ts": WORK, ...files }))).toEqual({ [ID]: expect.stringContaining(reason) });
  }
});

test("where there is no code, any file may be the work", async () => {
  const reason = expect.stringContaining("Homework.docx fits no exercise");
  expect(await unreadIn(folder({ "Homework.docx": "x" }))).toEqual({ [ID]: reason, sgd: reason });
});

test("all of a draft is unread, however right it is", () => {
  const draft = { files: { "sgd.ts": WORK }, unreadable: {}, isDraft: true };
  expect([...unreadWork(draft, ASSIGNED, COURSE).keys()]).toEqual([ID, "sgd"]);
});

test.each([
  ["archives", (i) => [`${i}.rar`, "x"]],
  ["links", (i) => [`${i}`, link("sgd.ts")]],
])("however many %s cannot be read, few are kept, and the answers are still read", async (_, entry) => {
  const junk = Object.fromEntries(Array.from({ length: 300 }, (_, i) => entry(i)));
  const { files, unreadable } = await readSubmission(zip({ ...junk, "sgd.ts": WORK }), COURSE);
  expect([files, Object.keys(unreadable).length]).toEqual([{ "sgd.ts": WORK }, 50]);
});
