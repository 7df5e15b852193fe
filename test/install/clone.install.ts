import { join } from "node:path";
import { expect, test } from "vitest";
import { run, workspace } from "./outside.ts";

const clone = join(workspace(), "vecgrade");

test("the README's first command works in a fresh clone, and changes no committed file", () => {
  expect(run("npx --yes pnpm@12 grade", clone)).toContain("not started");
  expect(run("git status --porcelain", clone)).toBe("");
});

test("the lock file names no registry, so that it serves behind any mirror", () => {
  expect(run("git show HEAD:pnpm-lock.yaml", clone)).not.toMatch(/tarball:|registry[.:]/);
});
