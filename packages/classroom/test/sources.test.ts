import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { tarGz } from "../../harness/test/submission/hand-in.ts";
import { contentsOf, rosterOf } from "./download.ts";
import { zipOf } from "./zip.ts";

// Every name here is made up.
const wrapped = (files, folder) => Object.fromEntries(Object.entries(files).map(([k, v]) => [`${folder}/${k}`, v]));
const zipped = (files) => join(folderOf({ "download.zip": zipOf(files) }), "download.zip");

describe.each([
  ["unpacked", folderOf],
  ["unpacked into a folder", (files) => folderOf(wrapped(files, "class"))],
  ["unpacked beside its zip", (files) => folderOf({ ...wrapped(files, "class/week 1"), "class.zip": zipOf(files) })],
  ["zipped", zipped],
  ["zipped with its folder", (files) => zipped({ ...wrapped(files, "class"), "__MACOSX/class/._x": "" })],
])("%s", (_, save) => {
  test("a folder or a zip for each student", async () => {
    const { platform, ids, handIns, strays } = await contentsOf(
      save({
        "0429/a.ts": "zero",
        "429.zip": zipOf({ "work/a.ts": "plain" }),
        "broken.zip": "no zip",
        "empty/": "",
        "packed.tar.gz": "x",
        "notes.txt": "",
        ".DS_Store": "",
      }),
    );
    expect([platform, ids, strays]).toEqual(["folders", ["0429", "429", "broken", "empty", "packed"], ["notes.txt"]]);
    expect(handIns.map(({ files }) => files)).toEqual([{ "a.ts": "zero" }, { "work/a.ts": "plain" }, {}, {}, {}]);
    expect(handIns[2].refusal).toMatch(/not a zip/);
  });

  test("a folder and a zip of one name stay apart", async () => {
    const { ids } = await contentsOf(save({ "bo/a.ts": "3", "ann/a.ts": "1", "ann.zip": zipOf({ "a.ts": "2" }) }));
    expect(ids.sort()).toEqual(["ann (ann)", "ann (ann.zip)", "bo"]);
  });

  test("Canvas", async () => {
    const { platform, handIns } = await contentsOf(
      save({
        "doejo_11_901_a.ts": "a",
        "doejo_11_902_2_b.ts": "b",
        "doejo_LATE_12_903_work.zip": zipOf({ "a.ts": "namesake" }),
        "de_la_müller_13_text.html": "<p>",
        "twice_14_904_a.ts": "first",
        "twice_14_905_a.ts": "second",
        "LATE_anon_x7Kq2_906_a.ts": "hidden",
        "emailed/a.ts": "added by the teacher",
      }),
    );
    expect(platform).toBe("canvas");
    expect(handIns.map(({ people: [{ id, name }], late, files }) => [id, name, late, files])).toEqual([
      ["11", "doejo", false, { "a.ts": "a", "2_b.ts": "b" }],
      ["12", "doejo", true, { "a.ts": "namesake" }],
      ["13", "de_la_müller", false, {}],
      ["14", "twice", false, { "904/a.ts": "first", "905/a.ts": "second" }],
      ["emailed", "emailed", undefined, { "a.ts": "added by the teacher" }],
      ["x7Kq2", "anon", true, { "a.ts": "hidden" }],
    ]);
  });

  test("Moodle, in folders and flat", async () => {
    const { platform, handIns } = await contentsOf(
      save({
        "Zoë Test_5_assignsubmission_file/src/a.ts": "a",
        "Zoë Test_5_assignsubmission_onlinetext/onlinetext.html": "<p>",
        "Old Style_6_assignsubmission_file_/a.ts": "b",
        "Flat Style_7_assignsubmission_file_a.ts": "c",
        "Flat Style_7_assignsubmission_file_my_helper.ts": "d",
        "Default group_assignsubmission_file/a.ts": "e",
      }),
    );
    expect(platform).toBe("moodle");
    expect(handIns.map(({ people: [{ id, name }], files }) => [id, name, files])).toEqual([
      ["5", "Zoë Test", { "src/a.ts": "a" }],
      ["6", "Old Style", { "a.ts": "b" }],
      ["7", "Flat Style", { "a.ts": "c", "my_helper.ts": "d" }],
      ["Default group", "Default group", { "a.ts": "e" }],
    ]);
  });

  test("Gradescope", async () => {
    const metadata = `---
submission_1:
  :submitters:
  - :name: One Test
    :sid: 0429
    :email: one@example.edu
  - :name: !binary |-
      Wm/DqyBUZXN0
    :sid:
    :email: two@example.edu
  :created_at: 2027-01-15 23:59:00.500000000 -08:00
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    score: 1.0
    output: |
      two

      paragraphs
  :history:
  - :created_at: &1 2027-01-16 01:00:00.000000000 Z
submission_2:
  :submitters:
  - :name: No Files
    :sid: '7'
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: *1
`;
    const files = { "submission_metadata.yml": metadata, "submission_1/a.ts": "a", "submission_3/a.ts": "c" };
    const { platform, handIns, ids } = await contentsOf(save(wrapped(files, "assignment_9_export")));
    expect([platform, ids]).toEqual(["gradescope", ["7", "0429", "two@example.edu", "submission_3"]]);
    expect(handIns[0]).toMatchObject({ submittedAt: "2027-01-16T01:00:00.000Z", files: {} });
    expect(handIns[1]).toMatchObject({ submittedAt: "2027-01-16T07:59:00.500Z", files: { "a.ts": "a" } });
    expect(handIns[1].people[1].name).toBe("Zoë Test");
  });
});

test("a Moodle group and a student with the same number are not merged", async () => {
  const files = { "Team_5_assignsubmission_file/a.ts": "1", "Five Test_5_assignsubmission_file/a.ts": "2" };
  const { ids } = await contentsOf(folderOf(files));
  expect(ids).toEqual(["5 (Five Test_5_assignsubmission_file)", "5 (Team_5_assignsubmission_file)"]);
});

test.each([
  [{ "ann/exercises/a/a.ts": "1" }, [folderOf, zipped]],
  [{ "ann/a/a.ts": "1", "ann/b/b.ts": "2" }, [folderOf, zipped]],
  [{ "ann/week 1/a.ts": "1", "ann/week 2/b.ts": "2" }, [folderOf]],
  [{ "ann/work.zip": zipOf({ "a.ts": "1" }) }, [folderOf]],
])("a class of one is not unwrapped (%#)", async (files, ways) => {
  for (const save of ways) expect((await contentsOf(save(files))).ids).toEqual(["ann"]);
});

test("the roster tells a student's folder from a wrapper", async () => {
  const roster = rosterOf("Student,ID,SIS Login ID,Work (5)", "Ann Test,1,ann,");
  for (const files of [{ "late/ann/a.ts": "1" }, { "ann/new/a.ts": "1", "ann/old/a.ts": "2" }]) {
    for (const save of [folderOf, zipped]) expect((await contentsOf(save(files), roster)).ids).toEqual(["ann"]);
  }
});

test("a file beside a wrapper belongs to nobody", async () => {
  const files = { "class/doejo_11_901_a.ts": "1", "grades.csv": "" };
  expect(await contentsOf(folderOf(files))).toMatchObject({ platform: "canvas", ids: ["11"], strays: ["grades.csv"] });
});

test("a whole class may be a .tar.gz", async () => {
  const { handIns } = await contentsOf(
    await tarGz({ "./class/ann/a.ts": "1", "./class/bo.zip": zipOf({ "a.ts": "2" }) }),
  );
  expect(handIns.map(({ people, files }) => [people[0].id, files["a.ts"]])).toEqual([
    ["ann", "1"],
    ["bo", "2"],
  ]);
});

test("what is no download is refused, with the cause", async () => {
  const root = folderOf({ "cut.zip": zipOf({ "a/a.ts": "1" }).slice(0, 40), "loose/a.ts": "" });
  await expect(contentsOf(join(root, "cut.zip"))).rejects.toThrow(/cut short/);
  await expect(contentsOf(join(root, "loose"))).rejects.toThrow(/holds no submissions/);
  await expect(contentsOf(join(root, "none"))).rejects.toThrow(/There is no file or folder/);
  await expect(contentsOf(folderOf({ "submission_metadata.yml": "a: [" }))).rejects.toThrow(/cannot be read/);
});
