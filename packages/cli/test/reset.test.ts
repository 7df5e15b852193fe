import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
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
