// A course's `file:` packages are read from their folders, so nothing here has a link.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Course } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
import { json, writeFiles } from "../src/files.ts";
import { courseWith, handOut, textsIn } from "./shipped-course.ts";

const WORDS = 'export const words = (text) => text.split(" ");\n';
const manifest = (fields) => json({ name: "@school/text", version: "1.2.3", type: "module", ...fields });
const dependingOn = (range) => ({ "package.json": json({ dependencies: { "@school/text": range } }) });

async function expectWholeHandout(course) {
  const { folder } = await handOut(course);
  const { stdout, stderr } = runGrade(["initials", "--submission", join(course.root, "solutions")], folder);
  expect(stdout + stderr).toContain("1/1 public point");
  return folder;
}

test.each([
  ["exports with conditions", { exports: { ".": { default: "./words.ts" } } }],
  ["main", { main: "words.ts" }],
])("a library that has %s is graded and handed out", async (_, fields) => {
  await expectWholeHandout(await courseWith({ "text/package.json": manifest(fields) }));
});

test("a library outside the course is copied into its handout", async () => {
  const outside = folderOf({ "package.json": manifest({ exports: "./words.ts" }), "words.ts": WORDS });
  const folder = await expectWholeHandout(await courseWith(dependingOn(`file:${outside}`)));
  expect(textsIn(folder)["packages/@school/text/words.ts"]).toBe(WORDS);
});

test("a library from a registry is tried where the course has it, and handed out as a dependency", async () => {
  const course = await courseWith({
    ...dependingOn("^1.0.0"),
    "node_modules/@school/text/package.json": manifest({ exports: "./words.js" }),
    "node_modules/@school/text/words.js": WORDS,
  });
  const { folder } = await handOut(course);
  expect(JSON.parse(textsIn(folder)["package.json"]).dependencies["@school/text"]).toBe("1.2.3");
});

test("a stale copy in node_modules, as `npm install --install-links` or a copied folder leaves, is never read", async () => {
  const course = await courseWith({
    "node_modules/@school/text/package.json": manifest({ exports: "./words.js" }),
    "node_modules/@school/text/words.js": 'throw new Error("stale");',
    "exercises/initials/demo.ts":
      'import { words } from "@school/text";\nexport default (stage) => stage.say(words("a b").join("+"));',
  });
  await expectWholeHandout(course);
  expect(runGrade(["run", "initials"], course.root).stdout).toContain("a+b");
});

test("subpaths follow the package's exports, and a longer name is another package", async () => {
  const root = folderOf({
    ...dependingOn("file:text"),
    "text/package.json": manifest({ exports: { "./parts/*": "./src/*.ts" } }),
    "text/src/words.ts": WORDS,
  });
  const load = (library) => {
    rmSync(join(root, "node_modules"), { recursive: true, force: true });
    writeFiles(root, {
      "grader/course.ts": `export default { title: "T", seed: "s", library: ["${library}"], units: [] };`,
    });
    return Course.load(root);
  };
  const name = "@school/text/parts/words";
  expect((await load(name)).nativeLibrary[name].words("a b")).toEqual(["a", "b"]);
  for (const absent of ["@school/text/src/words.ts", "@school/textual"])
    await expect(load(absent)).rejects.toThrow(`Could not resolve "${absent}"`);
});

test("a library is read afresh when either manifest points somewhere else", async () => {
  const root = folderOf({
    ...dependingOn("file:old"),
    "grader/course.ts": 'export default { title: "T", seed: "s", library: ["@school/text"], units: [] };',
    "old/package.json": manifest({ exports: "./a.ts" }),
    "old/a.ts": 'export const from = "old a";',
    "new/package.json": manifest({ exports: "./a.ts" }),
    "new/a.ts": 'export const from = "new a";',
    "new/b.ts": 'export const from = "new b";',
  });
  const loadedAfter = async (edits) => {
    writeFiles(root, edits);
    // A build is not kept if a file was saved in the millisecond that it began.
    await setTimeout(5);
    return (await Course.load(root)).nativeLibrary["@school/text"].from;
  };
  expect(await loadedAfter({})).toBe("old a");
  expect(await loadedAfter(dependingOn("file:new"))).toBe("new a");
  expect(await loadedAfter({ "new/package.json": manifest({ exports: "./b.ts" }) })).toBe("new b");
});
