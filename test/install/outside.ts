import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, expect } from "vitest";
import { root } from "../run-grade.ts";

/** What a user's shell has: nothing that this checkout's package manager or test runner has set. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|VITEST|NODE_(PATH|ENV)$)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  NO_COLOR: "1",
};

/** Runs a command line that must succeed, and returns what it printed. */
export function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A folder outside the checkout, with a clone of its last commit in `vecgrade`. */
export function workspace() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "vecgrade-install-")));
  afterAll(() => rmSync(folder, { recursive: true }));
  run(`git clone --quiet "${root}" vecgrade`, folder);
  return folder;
}

/** An editor brings its own compiler. */
export const typeCheck = (folder) => run(`node "${join(root, "node_modules/typescript/bin/tsc")}"`, folder);
