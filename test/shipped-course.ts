import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { layout } from "@vecgrade/harness";
import { afterAll } from "vitest";
import course from "../grader/course.ts";
import { root } from "./run-grade.ts";

/** A copy of the course as it stands, with a stub for each answer, so that no student's work can fail a test. */
export const shipped = realpathSync(mkdtempSync(join(tmpdir(), "vecgrade-")));
afterAll(() => rmSync(shipped, { recursive: true }));

const ids = course.units.flatMap((unit) => unit.exercises);
const lessons = ids.map(layout.folder);
const others = ["exercises/README.md", "exercises/vitest.config.ts", "exercises/demo-support", "grader", "solutions"];

for (const path of [...lessons, ...others].filter((path) => existsSync(join(root, path)))) {
  cpSync(join(root, path), join(shipped, path), { recursive: true });
}
for (const id of ids) {
  cpSync(join(root, layout.stub(id)), join(shipped, layout.answer(id)));
  const otherStubs = join(root, layout.otherStubs(id));
  if (existsSync(otherStubs)) cpSync(otherStubs, join(shipped, layout.folder(id)), { recursive: true });
}
mkdirSync(join(shipped, "node_modules"));
symlinkSync(join(root, "node_modules/@vecgrade"), join(shipped, "node_modules/@vecgrade"), "junction");
