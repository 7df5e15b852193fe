import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Course, gradeExercise, layout } from "@vecgrade/harness";
import { afterAll, beforeAll, expect, test } from "vitest";
import { linkPackage, linkPackages } from "../packages/authoring/test/links.ts";
import { folderOf, read, root, runGrade } from "./run-grade.ts";
import { shipped } from "./shipped-course.ts";

const course = await Course.load(root);
const folder = mkdtempSync(join(tmpdir(), "vecgrade handout é-"));
let handout: Course;

const inHandout = (...args) =>
  spawnSync(process.execPath, ["engine/bin/grade.js", ...args], { cwd: folder, encoding: "utf8" });

beforeAll(async () => {
  expect(runGrade(["handout", folder], shipped)).toMatchObject({ stderr: "", status: 0 });
  // In place of `npm install`, which the install tests run.
  linkPackages(folder);
  const { dependencies } = JSON.parse(readFileSync(join(folder, "engine/package.json"), "utf8"));
  for (const name of Object.keys(dependencies))
    linkPackage(folder, name, realpathSync(join(root, "node_modules", name)));
  handout = await Course.load(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(course.ids)("every sample of %s gets the same public results in the handout", async (id) => {
  const samples = readdirSync(join(root, layout.samples(id)), { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  );
  expect(samples.length).toBeGreaterThan(0);
  for (const file of [layout.solution(id), ...samples.map((sample) => join(layout.samples(id), sample))]) {
    const submission = { files: { [`${id}.ts`]: read(file) }, unreadable: {} };
    const whole = await gradeExercise(course, id, submission, { allCurves: true });
    const part = await gradeExercise(handout, id, submission, { allCurves: true });
    expect(part.checks, file).toEqual(whole.checks.filter((check) => check.visibility === "public"));
    expect(part.curve, file).toEqual(whole.curve);
    expect(part.maxScore + part.checkedElsewhere).toBeCloseTo(whole.maxScore);
  }
});

test("its own engine grades, and says that passing everything is not 100%", () => {
  const { stdout, status } = inHandout("--submission", join(root, "solutions"));
  expect(stdout).toMatch(/([\d.]+)\/\1 public points\. Another [\d.]+ are\schecked\selsewhere/);
  expect([stdout.includes("100%"), status]).toEqual([false, 0]);
});

test("its engine has the students' commands alone, and holds no course", () => {
  const { stdout } = inHandout("--help");
  expect(stdout).toMatch(/watch[\s\S]*hint[\s\S]*run[\s\S]*reset/);
  expect(stdout).not.toMatch(/verify|handout|batch/);
  const dist = join(folder, "engine/dist");
  const bundle = readdirSync(dist).map((file) => readFileSync(join(dist, file), "latin1"));
  expect(bundle.filter((code) => /@vecgrade\/(linalg|regression)|trainFolded/.test(code)).length).toBe(0);
});

test("hints, demos and reset work in it", () => {
  const id = "time-training";
  for (const done of ["gradient-all", id]) cpSync(join(root, layout.solution(done)), join(folder, layout.answer(done)));
  expect(inHandout("hint", id).stdout).toContain("performance.now()");
  expect(inHandout("run", id)).toMatchObject({ status: 0, stderr: "" });
  expect(inHandout("reset", id).status).toBe(0);
  expect(readFileSync(join(folder, layout.answer(id)), "utf8")).toBe(read(layout.stub(id)));
});

test("the commands in its lessons can be typed as they are printed", () => {
  const lessons = course.ids.map((id) => readFileSync(join(folder, layout.lesson(id)), "utf8")).join("");
  expect(lessons).toContain("`node grade run fold-bias`");
  expect(lessons).not.toContain("`grade ");
});

test("a fresh handout asks for npm install, and then runs its demos without the exercises that it lacks", () => {
  const [part, ids] = [folderOf({}), ["check-gradient", "time-training"]];
  expect(runGrade(["handout", part, ...ids], shipped).status).toBe(0);
  const env = { ...process.env, NODE_PATH: "" };
  const grade = (...args) =>
    spawnSync(process.execPath, ["engine/bin/grade.js", ...args], { cwd: part, env, encoding: "utf8" });
  expect(grade()).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: .*Run `npm install`.*\n$/) });

  linkPackage(part, "esbuild", realpathSync(join(root, "node_modules/esbuild")));
  expect(existsSync(join(part, "exercises/gradient-all"))).toBe(false);
  for (const id of ids) {
    cpSync(join(root, layout.solution(id)), join(part, layout.answer(id)));
    expect(grade("run", id)).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("✓") });
  }
});

test("`node grade` runs its engine, and gives advice in that form", () => {
  const { stdout } = spawnSync(process.execPath, ["grade", "hint", "13"], { cwd: folder, encoding: "utf8" });
  expect(stdout).toContain("run node grade hint sgd again");
});

test("before npm install, npx runs its own engine and needs no registry", () => {
  const part = folderOf({});
  expect(runGrade(["handout", part, "matmul"], shipped).status).toBe(0);
  const env = { ...process.env, npm_config_offline: "true", npm_config_cache: folderOf({}) };
  const { stdout } = spawnSync("npx grade --help", {
    cwd: join(part, "exercises"),
    env,
    shell: true,
    encoding: "utf8",
  });
  expect(stdout).toContain("Grades the exercises");
});

test("part of a course keeps its numbers, and an update keeps a scratch file", () => {
  const [part, scratch] = [folderOf({}), layout.scratch("sgd")];
  expect(runGrade(["handout", part, "sgd"], shipped).status).toBe(0);
  expect(runGrade(["hint", "13"], part).stdout).toContain("hint sgd");
  expect(readFileSync(join(part, scratch), "utf8")).toContain("trainSgd");
  writeFileSync(join(part, scratch), "1 + 1;");
  expect(runGrade(["handout", part], shipped).status).toBe(0);
  expect(readFileSync(join(part, scratch), "utf8")).toBe("1 + 1;");
});

test("it has every lesson and demo", () => {
  const files = course.ids.flatMap((id) => [layout.lesson(id), layout.demo(id), layout.publicTest(id)]);
  expect(files.filter((file) => existsSync(join(shipped, file)) !== existsSync(join(folder, file)))).toEqual([]);
});
