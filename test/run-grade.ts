import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const root = join(import.meta.dirname, "..");
export const launcher = join(root, "packages/cli/bin/grade.js");
export const read = (file) => readFileSync(join(root, file), "utf8");

/** A path that ends in a slash is an empty folder. */
export function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(file.endsWith("/") ? join(folder, file) : dirname(join(folder, file)), { recursive: true });
    if (!file.endsWith("/")) writeFileSync(join(folder, file), content);
  }
  return folder;
}

/** A folder that holds `files` until the test ends. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "vecgrade-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

export function runGrade(args, cwd = root) {
  const env = { ...process.env, npm_lifecycle_event: "" };
  return spawnSync(process.execPath, [launcher, ...args], { cwd, env, encoding: "utf8" });
}
