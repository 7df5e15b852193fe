import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderOf, launcher, runGrade } from "../../../test/run-grade.ts";
import { resetFiles } from "../src/commands/student-files.ts";
import { answer, RIGHT, STUB, tinyCourse } from "./tiny-course.ts";

const file = answer("first");
const textOf = (folder, name) => readFileSync(join(folder, name), "utf8");

test("the stub comes back, and the backup is named but never graded", () => {
  const folder = tinyCourse({ [file]: RIGHT });
  const [, backup] = /kept in (.*)/.exec(runGrade(["reset", "first"], folder).stdout);
  expect([textOf(folder, file), textOf(folder, backup)]).toEqual([STUB, RIGHT]);
  expect(runGrade(["reset", "first"], folder).stdout).toBe(`${file} is already the stub.\n`);

  rmSync(join(folder, "exercises/first"), { recursive: true });
  expect(JSON.parse(runGrade(["first", "--json"], folder).stdout).exercises[0].status).toBe("not-started");
  expect(runGrade(["reset", "first"], folder).stdout).toBe(`${file} is the stub again.\n`);
  expect(textOf(folder, file)).toBe(STUB);
});

test("every version ever reset is kept, byte for byte", () => {
  const property = fc.property(fc.array(fc.uint8Array(), { maxLength: 12 }), (versions) => {
    const folder = folderOf({ [file]: "" });
    const backups = versions.map((bytes) => {
      writeFileSync(join(folder, file), bytes);
      return resetFiles(folder, "first", { [file]: STUB }).get(file);
    });
    expect(backups.map((backup) => new Uint8Array(readFileSync(join(folder, backup))))).toEqual(versions);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test("nothing is reset if the backup cannot be written", () => {
  const folder = tinyCourse({ [file]: RIGHT, ".vecgrade/backups": "in the way" });
  const { status, stderr } = runGrade(["reset", "first"], folder);
  expect([status, textOf(folder, file)]).toEqual([2, RIGHT]);
  expect(stderr).toContain("Nothing was reset");
});

test.skipIf(process.platform === "win32")("a link is replaced, and the file it points to is untouched", () => {
  const folder = tinyCourse({ "mine.ts": RIGHT });
  rmSync(join(folder, file));
  symlinkSync(join(folder, "mine.ts"), join(folder, file));
  runGrade(["reset", "first"], folder);
  expect([textOf(folder, file), textOf(folder, "mine.ts")]).toEqual([STUB, RIGHT]);
  expect(existsSync(join(folder, ".vecgrade/backups/first.1.bak"))).toBe(true);
});

test("an answer that Windows holds open is named, and stays as it was", () => {
  const lock = `const fs = require("node:fs"), real = fs.renameSync;
    fs.renameSync = (from, to) => {
      if (to.endsWith("first.ts")) throw Object.assign(new Error(), { code: "EPERM" });
      real(from, to);
    };`;
  const cwd = tinyCourse({ [file]: RIGHT, "lock.cjs": lock });
  const before = readdirSync(join(cwd, "exercises/first"));
  const args = ["-r", "./lock.cjs", launcher, "reset", "first"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${file} is open in another program`)]);
  expect([textOf(cwd, file), readdirSync(join(cwd, "exercises/first"))]).toEqual([RIGHT, before]);
});
