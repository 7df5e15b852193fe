import { spawn } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { reportSchema } from "@vecgrade/harness/schema";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderOf, read, root, runGrade, writeFiles } from "./run-grade.ts";

const TINY = {
  "grader/course.ts": `export default { title: "Tiny", seed: "s", library: [], units: [{ id: "u", title: "U", exercises: ["first", "second"] }] };`,
  ...Object.fromEntries(
    ["first", "second"].flatMap((id) => [
      [
        `grader/${id}.checks.ts`,
        `export default { title: "T", hints: [], reference: { f: () => 1 }, checks: { one: { public: true, points: 1, run: (s) => s.f() } } };`,
      ],
      [`grader/stubs/${id}.ts`, "export function f() {}\n"],
      [`exercises/${id}/${id}.ts`, "export function f() {}\n"],
      [`solutions/${id}.ts`, "export const f = () => 1;\n"],
    ]),
  ),
};

test("the solutions score 100%, in a report that fits the schema and holds no absolute path", () => {
  const { stdout, status } = runGrade(["--submission", join(root, "solutions"), "--json"]);
  const report = reportSchema.parse(JSON.parse(stdout));
  expect(report.exercises.filter((exercise) => exercise.status !== "passed")).toEqual([]);
  expect([report.score, status]).toEqual([report.maxScore, 0]);
  expect(stdout).not.toContain(JSON.stringify(root).slice(1, -1));
});

test("a student's own passes are kept between commands, and no report that is handed on rests on them", () => {
  const course = folderOf({ ...TINY, "exercises/first/first.ts": "export const f = () => 1;\n" });
  vi.stubEnv("CI", "");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(runGrade([], course).stdout).toContain("1/2");
  const file = join(course, "node_modules/.cache/vecgrade/passes.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"score":1', '"score":0.25'));
  expect(runGrade([], course).stdout).toContain("0.25/2");
  for (const args of [["--json"], ["--submission", "exercises"], ["--report", "junit=out.xml"]]) {
    expect(runGrade(args, course).stdout).not.toContain("0.25");
  }
  for (const damage of ["{", "[5]", '[["key"]]']) {
    writeFileSync(file, damage);
    expect(runGrade([], course).stdout).toContain("1/2");
  }
  writeFileSync(join(course, "exercises/first/first.ts"), "export const f = () => 2;\n");
  expect(runGrade([], course).stdout).toContain("0/2");
});

test("the reference's results are kept only while nothing that they come from can have changed", () => {
  const checks = (value, top = "") =>
    `${top} export default { title: "T", hints: [], reference: { f: (x) => x }, checks: { one: { points: 1, run: (s, random) => s.f(${value}) } } };`;
  const course = folderOf({ ...TINY, "exercises/first/first.ts": "export const f = (x) => x;\n" });
  const reading = 'import { readFileSync } from "node:fs";';
  const versions = [
    [checks("random.int(1, 1e9)"), []],
    [checks("random.int(1, 1e9)"), ["--seed", "other"]],
    [checks("[NaN, -0, undefined, 1n, new Map([[1, 2]])]"), []],
    [checks('readFileSync("input.txt", "utf8")', reading), []],
  ];
  for (const [code, args] of versions) {
    if (code !== readFileSync(join(course, "grader/first.checks.ts"), "utf8"))
      writeFiles(course, { "grader/first.checks.ts": code });
    for (const input of ["a", "b"]) {
      writeFiles(course, { "input.txt": input });
      expect(runGrade(["first", ...args], course).stdout).toContain("1/1 (100%)");
    }
  }
});

test("untouched stubs are not started, also with CRLF and a BOM", () => {
  const { exercises } = JSON.parse(runGrade(["--submission", "grader/stubs", "--json"]).stdout);
  const saved = exercises.map(({ id }) => [
    `${id}.ts`,
    `\ufeff${read(`grader/stubs/${id}.ts`).replaceAll("\n", "\r\n")}`,
  ]);
  const { stdout, status } = runGrade(["--submission", folderOf(Object.fromEntries(saved)), "--json"]);
  for (const exercise of [...exercises, ...JSON.parse(stdout).exercises]) {
    expect(exercise).toMatchObject({ status: "not-started", score: 0 });
  }
  expect(status).toBe(1);
});

test("a fresh course says where to begin, and only a bare grade forgives what is not started", () => {
  const course = folderOf(TINY);
  const bare = runGrade([], join(course, "exercises/second"));
  expect(bare.stdout).toContain("Begin with first. Read exercises/first/README.md");
  expect(bare.stdout).not.toContain("\x1b");
  expect([bare.status, runGrade(["first"], course).status]).toEqual([0, 1]);
  expect(runGrade(["list", "--course", course]).stdout).toMatch(/second +T +not started/);
});

test("wrong usage and a broken reference exit with 2", () => {
  expect(runGrade(["fold-bais"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "fold-bias"?'),
  });
  expect(runGrade(["--nonsense"]).status).toBe(2);
  expect(runGrade(["--submission", "no-such-folder"]).status).toBe(2);
  expect(runGrade([], folderOf({})).stderr).toContain("No grader/course.ts");
  expect(runGrade(["--version"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });

  const checks = TINY["grader/first.checks.ts"].replace("() => 1", "() => null.x");
  const broken = runGrade(
    ["--submission", "solutions", "--json"],
    folderOf({ ...TINY, "grader/first.checks.ts": checks }),
  );
  expect(JSON.parse(broken.stdout).exercises.map(({ status }) => status)).toEqual(["grader-error", "passed"]);
  expect(broken.status).toBe(2);
});

test("in a full checkout, the solutions cannot be imported, linked to or found in place of an answer", () => {
  const { "exercises/second/second.ts": _, ...files } = TINY;
  const course = folderOf({ ...files, "exercises/first/first.ts": 'export * from "../../solutions/first.ts";' });
  const scores = () =>
    [[], ["--submission", course]].map((args) => JSON.parse(runGrade([...args, "--json"], course).stdout).score);
  expect(scores()).toEqual([0, 0]);
  symlinkSync(join(course, "solutions"), join(course, "exercises/second"), "junction");
  expect(scores()).toEqual([0, 0]);
});

test("twenty runs, half of them with every core busy, give the same bytes", () => {
  const submission = folderOf({
    "loss-dot-product.ts": "export function lossAll() { console.log(Math.random(), Date.now()); for (;;); }",
  });
  cpSync(
    join(root, "grader/samples/time-training/wrong/faster-compares-strings.ts"),
    join(submission, "time-training.ts"),
  );
  const ten = () =>
    Array.from(
      { length: 10 },
      () => runGrade(["loss-dot-product", "time-training", "--submission", submission, "--json"]).stdout,
    );
  const idle = ten();
  const burners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ["-e", "for (const end = Date.now() + 60000; Date.now() < end; );"]),
  );
  onTestFinished(() => burners.map((burner) => burner.kill()));
  expect(new Set([...idle, ...ten()]).size).toBe(1);
  expect(JSON.parse(idle[0]).exercises[0].checks[0].kind).toBe("fuel");
});
