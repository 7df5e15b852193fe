import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { run, typeCheck, workspace } from "./outside.ts";

const SOURCES = {
  "a tarball": (clone) => join(clone, run("npm pack --silent", clone).trim()),
  git: (clone) => `git+${pathToFileURL(clone)}`,
};

describe.each(Object.keys(SOURCES))("installed from %s", (source) => {
  const folder = workspace();
  const [tool, course, empty, handout] = ["tool", "course", "empty", "handout"].map((name) => join(folder, name));

  beforeAll(() => {
    mkdirSync(tool);
    writeFileSync(join(tool, "package.json"), "{}");
    run(`npm install "${SOURCES[source](join(folder, "vecgrade"))}"`, tool);
    run("npx --no -- grade init ../course", tool);
    run("npx --no -- grade init ../empty --empty", tool);
    expect(run("npx --no -- fit --help", tool)).toContain("Usage: fit");
    // What follows must not lean on either.
    for (const name of ["vecgrade", "tool"]) rmSync(join(folder, name), { recursive: true });
    for (const copy of [course, empty]) run("npm install", copy);
  });

  test("the copy grades, verifies and has editor types", () => {
    expect(run("npm run grade", course)).toContain("not started");
    expect(run("npx --no -- fit --help", course)).toContain("Usage: fit");
    expect(run("npx --no -- grade --submission solutions", course)).toContain("(100%)");
    expect(run("npx --no -- grade verify shape-check fold-bias", course)).toContain("2 of 2 exercises verified");
    typeCheck(course);
  });

  test("the copy grades a class", () => {
    cpSync(join(course, "solutions"), join(folder, "class/all-right"), { recursive: true });
    cpSync(join(course, "grader/stubs"), join(folder, "class/not-begun"), { recursive: true });
    run("npx --no -- grade batch ../class fold-bias --out ../marks", course);
    const gradebook = readFileSync(join(folder, "marks/gradebook.csv"), "utf8");
    expect(gradebook).toMatch(/all-right,[^,]*,10,10\b[\s\S]*not-begun,[^,]*,0,0\b/);
  });

  test("the copy serves the review page, which shows a hidden check", async () => {
    const review = spawn(process.execPath, ["engine/bin/grade.js", "review", "../marks"], { cwd: course });
    onTestFinished(() => void review.kill());
    const [url] = /http:\S+/.exec(await once(review.stdout, "data"));
    const get = async (path) => (await fetch(url + path)).text();
    expect(await get("page.js")).toContain("Find a student");
    expect(await get("api/inspect?student=all-right")).toContain("(hidden)");
  });

  test("the copy's handout works after a trip through git", () => {
    run("npx --no -- grade handout ../written", course);
    const identity = "-c user.name=made-up -c user.email=made-up@example.com";
    run(`git init --quiet && git add --all && git ${identity} commit --quiet --message Start`, join(folder, "written"));
    run("git clone --quiet written handout", folder);
    run("npm install", handout);
    expect(run("node grade", handout)).toMatch(/0\/[\d.]+ public points/);
    typeCheck(handout);

    const answer = join(handout, "exercises/fold-bias/fold-bias.ts");
    cpSync(join(course, "solutions/fold-bias.ts"), answer);
    expect(run("npx grade fold-bias", handout)).toMatch(/([\d.]+)\/\1 public points/);
    expect(run("npm test fold-bias", handout)).toMatch(/Tests {2}\d+ passed/);
    run("npm run grade run fold-bias", handout);
    expect(run("npx --no -- grade handout ../handout", course)).toContain("0 files written, 0 removed");
  });

  test("an empty course takes an exercise, verifies it and hands it out", () => {
    run("npx --no -- grade new first", empty);
    expect(run("npx --no -- grade verify", empty)).toContain("1 of 1 exercise verified");
    run("npx --no -- grade handout ../first", empty);
    typeCheck(empty);
  });
});
