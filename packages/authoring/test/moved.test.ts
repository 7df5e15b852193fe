import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, root, runGrade } from "../../../test/run-grade.ts";
import { linkPackage, linkPackages } from "./links.ts";

const ID = "fold-bias";
const SOLUTIONS = join(root, "solutions");

/** Stands for the part of `npm install` that needs a registry. */
function install(folder) {
  for (const name of ["esbuild", "ts-morph"]) linkPackage(folder, name, realpathSync(join(root, "node_modules", name)));
}

function makeLinksAbsolute(course) {
  linkPackages(course);
  for (const name of ["@vecgrade/harness", "@vecgrade/linalg", "@vecgrade/regression"]) {
    const link = join(course, "node_modules", name);
    const target = realpathSync(link);
    rmSync(link);
    linkPackage(course, name, target);
  }
}

/** The report from a folder's own engine. */
function reportIn(folder) {
  const args = ["engine/bin/grade.js", ID, "--submission", SOLUTIONS, "--json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

/** Each writes into `folder`, and gives the folder that grades. */
const WRITERS = {
  "a course": (folder) => {
    expect(runGrade(["init", folder]).status).toBe(0);
    install(folder);
    return ".";
  },
  "a handout": (folder) => {
    expect(runGrade(["handout", folder, ID]).status).toBe(0);
    install(folder);
    return ".";
  },
  "an export": (folder) => {
    expect(runGrade(["export", "prairielearn", folder, ID, "--seed", "made up"]).status).toBe(0);
    return "serverFilesCourse/vecgrade";
  },
};

describe.skipIf(process.platform === "win32")("after a move or a copy", () => {
  test.each(Object.keys(WRITERS))("%s gives the same report, and uses nothing of the original", (kind) => {
    const parent = realpathSync(folderOf({}));
    const [original, moved] = [join(parent, "original"), join(parent, "moved é")];
    const grader = WRITERS[kind](original);
    const report = reportIn(join(original, grader));

    const copies = ["-R", "-a"].map((option) => {
      execFileSync("cp", [option, original, join(parent, option)]);
      return join(parent, option);
    });
    renameSync(original, moved);
    rmSync(join(moved, "node_modules/.cache"), { recursive: true, force: true });
    for (const folder of [...copies, moved]) expect(reportIn(join(folder, grader))).toBe(report);
  });

  test.each(["relative", "absolute"])("a copy of a course with %s links follows its own library alone", (links) => {
    const parent = realpathSync(folderOf({}));
    const [original, copy] = [join(parent, "original"), join(parent, "copy")];
    WRITERS["a course"](original);
    (links === "absolute" ? makeLinksAbsolute : linkPackages)(original);
    const report = reportIn(original);
    execFileSync("cp", ["-a", original, copy]);

    const spoil = (folder) => {
      const file = join(folder, "packages/linalg/src/matrix.ts");
      writeFileSync(file, `${readFileSync(file, "utf8")}\nthrow new Error("spoilt");\n`);
    };
    spoil(original);
    expect(reportIn(copy)).toBe(report);
    expect(realpathSync(join(copy, "node_modules/@vecgrade/harness"))).toBe(join(copy, "engine"));
    spoil(copy);
    expect(runGrade([ID], copy).stderr).toContain("spoilt");
  });

  test("a moved course with absolute links is handed out, though it has nothing to compile", () => {
    const parent = realpathSync(folderOf({}));
    const [original, moved] = [join(parent, "original"), join(parent, "moved")];
    WRITERS["a course"](original);
    makeLinksAbsolute(original);
    expect(runGrade([], original).stderr).toBe("");
    renameSync(original, moved);
    expect(runGrade(["handout", "../students", ID], moved)).toMatchObject({ status: 0, stderr: "" });
  });
});
