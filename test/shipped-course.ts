import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { root } from "./run-grade.ts";

/**
 * A copy of the course whose exercises/ is the one in git's index, so that nothing a student does there fails a test.
 * To test a new or changed lesson or demo, `git add` it. Outside a clone, the folder is taken as it stands.
 */
export const shipped = realpathSync(mkdtempSync(join(tmpdir(), "vecgrade-")));
afterAll(() => rmSync(shipped, { recursive: true }));

const git = (args, input) => spawnSync("git", args, { cwd: root, input }).stdout;
git(["checkout-index", "-z", "--stdin", `--prefix=${shipped}/`], git(["ls-files", "-z", "exercises"]) ?? "");

for (const name of ["exercises", "grader", "solutions"]) {
  if (!existsSync(join(shipped, name))) cpSync(join(root, name), join(shipped, name), { recursive: true });
}
mkdirSync(join(shipped, "node_modules"));
symlinkSync(join(root, "node_modules/@vecgrade"), join(shipped, "node_modules/@vecgrade"), "junction");
