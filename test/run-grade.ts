import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const root = join(import.meta.dirname, "..");
export const launcher = join(root, "packages/cli/bin/grade.js");
export const read = (file) => readFileSync(join(root, file), "utf8");

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "vecgrade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

export function runGrade(args, cwd = root) {
  const env = { ...process.env, npm_lifecycle_event: "" };
  return spawnSync(process.execPath, [launcher, ...args], { cwd, env, encoding: "utf8" });
}
