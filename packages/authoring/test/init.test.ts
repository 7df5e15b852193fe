import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Course } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { folderOf, read, root, runGrade } from "../../../test/run-grade.ts";

function init(...options) {
  const folder = join(folderOf({}), "my course");
  expect(runGrade(["init", folder, ...options], folderOf({}))).toMatchObject({ status: 0, stderr: "" });
  return folder;
}

test("a copy of the course has fresh stubs and its own seed, and grades before anything is installed", async () => {
  const folder = init();
  expect(readdirSync(folder)).not.toContain("node_modules");
  const [copy, original] = [await Course.load(folder), await Course.load(root)];
  expect(copy.units).toEqual(original.units);
  expect(copy.seed).not.toBe(original.seed);
  expect(copy.hasPublishedSeed).toBe(false);
  const { exercises } = JSON.parse(runGrade(["--json"], folder).stdout);
  expect(new Set(exercises.map(({ status }) => status))).toEqual(new Set(["not-started"]));
  expect(runGrade(["fold-bias", "--submission", "solutions"], folder).status).toBe(0);
});

test("an empty course takes a new exercise, and no two share a seed", async () => {
  const [folder, other] = [init("--empty"), init("--empty")];
  expect(runGrade(["handout", "out"], folder).stderr).toContain("There are no exercises yet");
  expect(runGrade(["new", "first"], folder).status).toBe(0);
  expect(runGrade(["--submission", "solutions"], folder).stdout).toContain("100%");
  expect((await Course.load(folder)).seed).not.toBe((await Course.load(other)).seed);
});

test("a course holds the manual, and so does one that its engine starts", () => {
  const [first, second] = [init("--empty"), folderOf({})];
  execFileSync(process.execPath, [join(first, "engine/bin/grade.js"), "init", second, "--empty"]);
  expect(readFileSync(join(second, "engine/docs/staff.md"), "utf8")).toBe(read("docs/staff.md"));
});

test("a folder that is not empty is refused", () => {
  const folder = folderOf({ "README.md": "mine" });
  expect(runGrade(["init", folder])).toMatchObject({ status: 2, stderr: expect.stringContaining("is not empty") });
  expect([readdirSync(folder), readFileSync(join(folder, "README.md"), "utf8")]).toEqual([["README.md"], "mine"]);
});
