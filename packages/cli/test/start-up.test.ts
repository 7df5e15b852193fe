import { spawnSync } from "node:child_process";
import { cpSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderOf, launcher, root } from "../../../test/run-grade.ts";
import { answer, RIGHT, tinyCourse } from "./tiny-course.ts";

const RUNS = "runs: { public: true, points: 1, run: (s) => s.f(1) }";
const RULE = 'rule: { public: true, points: 1, forbid: "loops", needs: "runs" }';

test("ts-morph is loaded only for an exercise with a syntax rule", () => {
  const spy = `process.on("exit", () => console.error(Object.keys(require.cache).some((file) => /ts-morph/.test(file))));`;
  const loads = (checks) => {
    const cwd = tinyCourse({
      "grader/first.checks.ts": `export default { title: "T", hints: [], reference: { f: () => 2 }, checks: { ${checks} } };`,
      [answer("first")]: RIGHT,
      "spy.cjs": spy,
    });
    const args = ["--import", pathToFileURL(join(cwd, "spy.cjs")).href, launcher, "first"];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
    return [status, stderr.trim()];
  };
  expect([loads(RUNS), loads(`${RUNS}, ${RULE}`)]).toEqual([
    [0, "false"],
    [0, "true"],
  ]);
});

test("a run from source gives the report that the build gives", () => {
  const args = ["--json", "--course", tinyCourse({ [answer("first")]: RIGHT })];
  const report = (...command) =>
    spawnSync(process.execPath, [...command, ...args], { cwd: root, encoding: "utf8" }).stdout;
  const fromSource = report("--import", "./scripts/from-source.js", "packages/cli/src/staff-main.ts");
  expect(JSON.parse(fromSource).score).toBe(1);
  expect(fromSource).toBe(report(launcher));
});

test("the compiled code of an ordinary run replaces that of one that met a limit, and is then kept", () => {
  const folder = folderOf();
  const [hungry, right] = [
    "export const f = () => Array.from({ length: 99 }, () => new Float64Array(1e6)).length;",
    RIGHT,
  ].map((code) => tinyCourse({ [answer("first")]: code }));
  const engine = join(folder, "engine");
  for (const part of ["bin", "dist"]) cpSync(join(root, "packages/cli", part), join(engine, part), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const keptAfterRun = (cwd, status) => {
    expect(spawnSync(process.execPath, [join(engine, "bin/grade.js"), "first"], { cwd }).status).toBe(status);
    return statSync(join(engine, "node_modules/.cache/vecgrade/staff-main.cjs.v8")).ino;
  };
  const [first, second, third] = [keptAfterRun(hungry, 1), keptAfterRun(right, 0), keptAfterRun(right, 0)];
  expect(second).not.toBe(first);
  expect(third).toBe(second);
});

test("the compiler, which is loaded under a short run's flags, is kept compiled and then accepted", () => {
  const folder = folderOf();
  const engine = join(folder, "engine");
  for (const part of ["bin", "dist"]) cpSync(join(root, "packages/cli", part), join(engine, part), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const cwd = tinyCourse({
    "grader/first.checks.ts": `export default { title: "T", hints: [], reference: { f: () => 2 }, checks: { ${RUNS}, ${RULE} } };`,
    [answer("first")]: RIGHT,
  });
  const keptAfterRun = () => {
    expect(spawnSync(process.execPath, [join(engine, "bin/grade.js"), "first"], { cwd }).status).toBe(0);
    return statSync(join(engine, "node_modules/.cache/vecgrade/typescript.js.v8")).mtimeMs;
  };
  // The first run also compiles the exercise, and may load the compiler sooner.
  const [, second, third] = [keptAfterRun(), keptAfterRun(), keptAfterRun()];
  expect(third).toBe(second);
});
