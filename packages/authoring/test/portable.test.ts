import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
import { unportablePaths, windowsProblem } from "../src/shipping/portable-names.ts";
import { courseWith } from "./shipped-course.ts";

test("devices, forbidden characters and a last dot or space are no names on Windows", () => {
  const bad = ["con", "AUX.ts", "nul.tar.gz", "com1", "lpt9 .csv", "a:b", "why?", "a\\b", "a\tb", "end.", "end "];
  const good = ["console.ts", "com10", "my.con", ".gitignore", "Zoë's (1).ts", "a b"];
  expect([...bad, ...good].filter(windowsProblem)).toEqual(bad);
});

test("a folder is named once, and names clash only within a folder", () => {
  const files = ["aux/a.ts", "aux/b.ts", "Data/x.csv", "data/x.csv", "one/A.ts", "two/a.ts"];
  expect(unportablePaths(files)).toEqual([
    ["aux", 'Windows keeps the name "aux" for a device'],
    ["data", "Windows and macOS cannot tell it from Data"],
  ]);
});

test("handout warns of a file that Windows cannot hold, and new refuses such an id", async () => {
  const { root } = await courseWith({
    "exercises/shout/README.md": "# Shout\n[data](aux.csv)\n",
    "exercises/shout/aux.csv": "x\n",
  });
  expect(runGrade(["handout", folderOf()], root)).toMatchObject({
    status: 0,
    stderr: 'warning: rename exercises/shout/aux.csv. Windows keeps the name "aux.csv" for a device.\n',
  });
  expect(runGrade(["new", "con"], root)).toMatchObject({ status: 2, stderr: expect.stringContaining("for a device") });
  expect(existsSync(join(root, "solutions/con.ts"))).toBe(false);
});

// A link stands for all the other ways to spell a path: a mapped drive, a short name, another letter case.
test("a course works under another name for its folder", async () => {
  const { root } = await courseWith();
  const alias = join(folderOf(), "alias");
  symlinkSync(root, alias, "junction");
  const own = folderOf({
    "twice.ts": "export function twice(x: number): number {\n  return 2 * x;\n}\n",
    "twice.test.ts": 'import { twice } from "./twice";\ntest("doubles", () => expect(twice(2)).toBe(4));\n',
  });
  const args = ["new", "twice", "--solution", "twice.ts", "--tests", "twice.test.ts", "--course", alias];
  expect(runGrade(args, own)).toMatchObject({ stderr: "", stdout: expect.stringContaining("passes 1 of 1 test") });
});
