import { cpSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "@vecgrade/authoring/engine";
import { expect, test } from "vitest";
import { folderOf, root, writeFiles } from "../../../test/run-grade.ts";

const dist = join(root, "packages/cli/dist");
const built = new Engine(dist);
const shippedBy = (engine) => [engine.forStudents(), engine.forStaff(), engine.template("handout")].map(Object.keys);

test("files that an older build left behind are shipped nowhere", () => {
  const copy = folderOf({ "dist/stale.cjs": "", "dist/types/stale.d.ts": "", "dist/templates/handout/stale.md": "" });
  cpSync(dist, join(copy, "dist"), { recursive: true });
  cpSync(join(root, "docs"), join(copy, "docs"), { recursive: true });
  expect(shippedBy(new Engine(join(copy, "dist")))).toEqual(shippedBy(built));
});

test("a course's copy of the engine makes the same copies as the original", () => {
  const copy = new Engine(join(writeFiles(folderOf(), built.forStaff()), "engine/dist"));
  expect(shippedBy(copy)).toEqual(shippedBy(built));
});

test.each(["writeHandout", "runBatch", "initCourse", "bullmq", "startReview"])(
  "only the staff's engine holds %s",
  (name) => {
    const holds = (files) => Object.entries(files).some(([file, code]) => file.endsWith(".cjs") && code.includes(name));
    expect([holds(built.forStaff()), holds(built.forStudents())]).toEqual([true, false]);
  },
);
