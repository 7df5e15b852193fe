import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
import { writeFiles } from "../src/files.ts";
import { Destination } from "../src/shipping/destination.ts";
import { courseWith, handOut, SOLUTION, textsIn } from "./shipped-course.ts";

const write = (folder, files) => new Destination(folder, "handout").write(files, { exercises: [] });

test("a second handout adds exercises and fixes, and keeps the student's work", async () => {
  const course = await courseWith();
  const { folder } = await handOut(course, folderOf({}), ["initials"]);
  const own = {
    "exercises/initials/initials.ts": SOLUTION,
    "exercises/initials/helper.ts": "// mine",
    "README.md": "mine",
  };
  writeFiles(folder, own);
  writeFiles(course.root, { "exercises/initials/README.md": "# Better\n" });

  expect(await handOut(course, folder, ["shout"])).toMatchObject({ ids: ["initials", "shout"], kept: ["README.md"] });
  expect(textsIn(folder)).toMatchObject({
    ...own,
    "exercises/initials/README.md": "# Better\n",
    "exercises/shout/README.md": "# Shout\n",
  });
  expect(await handOut(course, folder)).toMatchObject({ written: [], removed: [] });
});

test("an update with no names keeps the exercises that the handout has, and says so", async () => {
  const course = await courseWith();
  const folder = folderOf(manifest({ exercises: ["initials"] }));
  const { status, stdout } = runGrade(["handout", folder], course.root);
  expect([status, stdout]).toEqual([0, expect.stringContaining("keeps the exercises that it had: initials.")]);
  expect(readdirSync(join(folder, "exercises"))).toEqual(["initials"]);
  expect((await handOut(course, folderOf({}), [])).ids).toEqual(["initials", "shout"]);
});

test.each([[[]], [["renamed"]]])(
  "with no names, a handout of %j does not become the whole course",
  async (exercises) => {
    const folder = folderOf(manifest({ exercises }));
    await expect(handOut(await courseWith(), folder, [])).rejects.toThrow("has none of this course's exercises");
    expect(readdirSync(folder)).toEqual([".vecgrade.json"]);
  },
);

test("through any run of updates and edits, an edit is kept and everything else is current", () => {
  const file = fc.constantFrom("a", "b", "in/c", "in/deep/d");
  const release = fc.dictionary(file, fc.constantFrom("one\n", "two\n"));
  const rounds = fc.array(fc.tuple(fc.dictionary(file, fc.constantFrom("mine", "")), release), { maxLength: 5 });
  fc.assert(
    fc.property(release, rounds, (first, later) => {
      const folder = folderOf({});
      const edits = {};
      write(folder, first);
      for (const [edited, files] of later) {
        writeFiles(folder, Object.assign(edits, edited));
        write(folder, files);
        expect(textsIn(folder)).toEqual({ ...files, ...edits, ".vecgrade.json": expect.any(String) });
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("changed line ends are no edit, a deleted file comes back, and an emptied folder goes", () => {
  const folder = folderOf({});
  write(folder, { a: "one\n", b: "one\n", "old/c": "one\n" });
  writeFileSync(join(folder, "a"), "one\r\n");
  rmSync(join(folder, "b"));
  expect(write(folder, { a: "two\n", b: "one\n" })).toMatchObject({
    written: ["a", "b"],
    removed: ["old/c"],
    kept: [],
  });
  expect(existsSync(join(folder, "old"))).toBe(false);
});

test("nothing is written or removed through a link", () => {
  const [folder, outside] = [folderOf({}), folderOf({ a: "one" })];
  write(folder, { "in/a": "one" });
  rmSync(join(folder, "in"), { recursive: true });
  symlinkSync(outside, join(folder, "in"), "junction");
  expect(write(folder, { "in/b": "two" }).kept).toEqual(["in/a", "in/b"]);
  expect(readdirSync(outside)).toEqual(["a"]);
});

const manifest = (fields) => ({
  ".vecgrade.json": JSON.stringify({ format: 1, kind: "handout", exercises: [], files: {}, ...fields }),
});

test.each([
  ["someone's files", { "notes.txt": "mine" }, "is not empty and is not a handout"],
  ["an export", manifest({ kind: "Gradescope export" }), "is not a handout"],
  ["a newer format", manifest({ format: 2 }), "comes from a newer version"],
  ["a manifest that points outside", manifest({ files: { "../a": "" } }), "is damaged"],
  ["a manifest that is not JSON", { ".vecgrade.json": "<<<<<<<" }, "is damaged"],
])("a folder with %s is refused and left alone", (_, files, message) => {
  const folder = folderOf(files);
  expect(() => write(folder, { a: "one" })).toThrow(message);
  expect(textsIn(folder)).toEqual(files);
});

test("a file is refused", () => {
  const file = join(folderOf({ a: "mine" }), "a");
  expect(() => write(file, {})).toThrow("is a file");
  expect(readFileSync(file, "utf8")).toBe("mine");
});

test("a new file may take an old one's name in another case, or the place of its folder", () => {
  const folder = folderOf({});
  write(folder, { "Figure.svg": "drawn", "notes/a.md": "old" });
  expect(write(folder, { "figure.svg": "drawn", notes: "new" })).toMatchObject({ kept: [] });
  expect(textsIn(folder)).toEqual({ "figure.svg": "drawn", notes: "new", ".vecgrade.json": expect.any(String) });
});
