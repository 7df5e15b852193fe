import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, workspace } from "./outside.ts";

const clone = join(workspace(), "vecgrade");

test("the README's first command works in a fresh clone, and changes no committed file", () => {
  expect(run("npx --yes pnpm@12 grade", clone)).toContain("not started");
  expect(run("git status --porcelain", clone)).toBe("");
});

test("grade shows an edit to the engine at once, and undoing the edit leaves nothing of it in the build", () => {
  const help = () => run("node packages/cli/bin/grade.js --help", clone);
  const built = () => readdirSync(join(clone, "packages/cli/dist"), { recursive: true }).sort();
  const [program, extra] = ["program.ts", "extra.ts"].map((name) => join(clone, "packages/cli/src", name));
  const [source, before] = [readFileSync(program, "utf8"), built()];

  writeFileSync(extra, "export const run = async () => 0;");
  writeFileSync(
    program,
    `${source}command("extra", "a made-up command", async () => (await import("./extra.ts")).run);`,
  );
  expect(help()).toContain("a made-up command");
  expect(built()).toContain("extra.cjs");

  writeFileSync(program, source);
  rmSync(extra);
  expect(help()).not.toContain("a made-up command");
  expect(built()).toEqual(before);
});

test("the lock file names no registry, so that it serves behind any mirror", () => {
  expect(run("git show HEAD:pnpm-lock.yaml", clone)).not.toMatch(/tarball:|registry[.:]/);
});
