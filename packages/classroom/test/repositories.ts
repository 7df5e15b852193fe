import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { writeFiles } from "../../../test/run-grade.ts";

/** Runs git in `cwd`, as a made-up student with no settings. */
export function git(cwd, args, date = "2026-01-01T00:00Z") {
  const as = (role) => ({
    [`GIT_${role}_NAME`]: "Test",
    [`GIT_${role}_EMAIL`]: "test@example.invalid",
    [`GIT_${role}_DATE`]: `@${Date.parse(date) / 1000} +0000`,
  });
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    ...as("AUTHOR"),
    ...as("COMMITTER"),
  };
  return execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Commits `files` to the repository in `folder`, which may be new. Returns the commit's id. */
export function commit(folder, date, files) {
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, ".git"))) git(folder, ["init", "--initial-branch=main"]);
  writeFiles(folder, files);
  git(folder, ["add", "--all"]);
  git(folder, ["commit", "--allow-empty", "--message", "Work"], date);
  return git(folder, ["rev-parse", "HEAD"]);
}
