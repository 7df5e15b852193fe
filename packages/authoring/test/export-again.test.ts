import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Course } from "@vecgrade/harness";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { folderOf, root, runGrade } from "../../../test/run-grade.ts";
import { chooseSeed } from "../src/export/seed.ts";
import { json, readJson, writeFiles } from "../src/files.ts";
import { courseWith, handOut, textsIn } from "./shipped-course.ts";
import { edit } from "./words-course.ts";

const PUBLISHED = (await Course.load(root)).seed;
const COMPILED = "grader/frozen/course.json";
const COMPILED_IN = {
  gradescope: (folder) => strFromU8(unzipSync(readFileSync(join(folder, "autograder.zip")))[COMPILED]),
  prairielearn: (folder) => readFileSync(join(folder, "serverFilesCourse/vecgrade", COMPILED), "utf8"),
};

async function publishedCourse() {
  const course = await courseWith();
  edit(course.root, "grader/course.ts", course.seed, PUBLISHED);
  return Course.load(course.root);
}

/** What the command says, with the seed and the exercises that the platform would grade with. */
function exportTo(course, platform, folder, ...args) {
  const { status, stdout, stderr } = runGrade(["export", platform, folder, ...args], course.root);
  expect([stderr, status]).toEqual(["", 0]);
  const { seed, units } = JSON.parse(COMPILED_IN[platform](folder)).definition;
  return { stdout, seed, ids: units.flatMap((unit) => unit.exercises) };
}

test("the published seed gives way to a drawn one, which is kept, and hidden from git and from students", async () => {
  const course = await publishedCourse();
  const folder = join(course.root, "upload");
  const { seed, stdout } = exportTo(course, "prairielearn", folder);
  expect(seed).toMatch(/^[\da-f-]{36}$/);
  expect(stdout).toContain("secret one that was drawn");

  const git = (...args) => execFileSync("git", args, { cwd: course.root, encoding: "utf8" });
  git("init", "--quiet");
  const committed = git("ls-files", "--others", "--exclude-standard").split("\n");
  const holders = Object.entries(textsIn(course.root)).filter(([, text]) => text.includes(seed));
  expect(holders.map(([file]) => committed.includes(file))).toEqual([false, false, false]);
  const shown = [stdout, textsIn(join(folder, "questions")), textsIn((await handOut(course)).folder)];
  expect(JSON.stringify(shown).includes(seed)).toBe(false);

  expect(exportTo(await publishedCourse(), "prairielearn", folder).seed).toBe(seed);
  rmSync(folder, { recursive: true });
  expect(exportTo(course, "gradescope", folder).seed).toBe(seed);
  expect(chooseSeed(await publishedCourse()).text).not.toBe(seed);
});

test.each(Object.keys(COMPILED_IN))(
  "a %s export whose manifest has no seed keeps its seed and exercises",
  async (platform) => {
    const [course, folder] = [await publishedCourse(), folderOf({})];
    exportTo(course, platform, folder, "shout", "--seed", "ours");
    writeFiles(folder, { ".vecgrade.json": json({ ...readJson(folder, ".vecgrade.json"), seed: undefined }) });
    expect(exportTo(course, platform, folder)).toEqual({
      seed: "ours",
      ids: ["shout"],
      stdout: expect.stringMatching(/keeps the exercises that it had: shout\.[\s\S]*keeps the secret one/),
    });
  },
);

test("--seed stays until another is given, and a change is stated", async () => {
  const [course, folder] = [await courseWith(), folderOf({})];
  const again = (...args) => exportTo(course, "prairielearn", folder, ...args);
  expect(again("shout").seed).toBe(course.seed);
  expect(again("--seed", "ours").stdout).toContain("Its seed has changed");
  expect(again("initials")).toEqual({
    seed: "ours",
    ids: ["initials"],
    stdout: expect.not.stringContaining("changed"),
  });
});

test("a course's own seed replaces a drawn or an older one, and the published seed is never kept", async () => {
  const course = await courseWith();
  for (const from of ["drawn", "course", "earlier"]) {
    expect(chooseSeed(course, undefined, { text: "old", from }).text).toBe(course.seed);
  }
  expect(chooseSeed(await publishedCourse(), undefined, { text: PUBLISHED, from: "earlier" }).from).toBe("drawn");
});
