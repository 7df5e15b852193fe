import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { reportSchema } from "@vecgrade/harness/schema";
import { expect, test, vi } from "vitest";
import { writeCourse } from "../packages/harness/test/tiny-course.ts";
import { folderOf, launcher, root } from "./run-grade.ts";

const FILES = {
  json: "report.json",
  html: "report.html",
  junit: "junit.xml",
  github: "summary.md",
  gradescope: "gradescope.json",
  prairielearn: "prairielearn.json",
};
const ALL = Object.entries(FILES).flatMap(([format, file]) => ["--report", `${format}=out/${file}`]);

const TASK = `
  reference: { double: (v) => v.map((x) => 2 * x) },
  checks: {
    "an empty list": { public: true, points: 1, run: (s) => s.double([]) },
    "three numbers": { public: true, points: 1, run: (s) => s.double([0, 1, 3]) },
    "a secret list": { points: 2, run: (s) => s.double([424242]) },
    "a long list": { points: 1, needs: "three numbers", run: (s) => s.double([1, 2, 3, 4, 5]) },
  },
  mistakes: { "This squares each entry.": { double: (v) => v.map((x) => x * x) } },`;
const answer = (body) => `// An answer.\n\nexport function double(v) {\n  return v.map((x) => ${body});\n}\n`;
const WRONG = { "task.ts": answer("x * x") };

function gradeInto(course, files, args = ALL, more = {}) {
  const cwd = folderOf({
    "work/notes.md": "",
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`work/${name}`, text])),
  });
  const env = {
    ...process.env,
    GITHUB_WORKSPACE: undefined,
    CI_PROJECT_DIR: undefined,
    GITHUB_STEP_SUMMARY: undefined,
    ...more,
  };
  const command = [launcher, "--course", course, "--submission", "work", ...args];
  const result = spawnSync(process.execPath, command, { cwd, env, encoding: "utf8" });
  return { ...result, read: (format) => readFileSync(join(cwd, "out", FILES[format]), "utf8") };
}

test.each([
  ["passing", { "task.ts": answer("x + x") }, 0],
  ["failing", WRONG, 1],
  ["empty", {}, 1],
  ["unparsable", { "task.ts": answer("x *") }, 1],
])("golden reports: %s", async (name, files, exitCode) => {
  const { status, stdout, stderr, read } = gradeInto(writeCourse(TASK), files, [...ALL, "--json"]);
  expect([status, stdout]).toEqual([exitCode, read("json")]);
  const parts = Object.keys(FILES).map((format) => [
    format,
    read(format).replace(/<style>.*<\/style>/s, "<style>…</style>"),
  ]);
  const golden = [...parts, ["annotations", stderr]].map(([format, text]) => `==== ${format}\n${text}`).join("\n");
  await expect(golden).toMatchFileSnapshot(`golden/${name}.txt`);
});

test("--reveal reaches the terminal's, the JSON and the HTML report, but no platform's", () => {
  const { stdout, read } = gradeInto(writeCourse(TASK), WRONG, [...ALL, "--reveal"]);
  expect(Object.keys(FILES).filter((format) => read(format).includes("424242"))).toEqual(["json", "html"]);
  expect(stdout.match(/^::error.*/gm).join()).not.toContain("424242");
});

test.each([
  ["checks that do not load", () => writeCourse("reference: secretName, checks: {}"), []],
  ["no course", () => join(folderOf({}), "nowhere"), []],
  ["an unknown exercise", () => writeCourse(TASK), ["tusk"]],
])("every report shows a grader fault after %s", (_, makeCourse, args) => {
  const course = makeCourse();
  const { status, stdout, stderr, read } = gradeInto(course, WRONG, [...args, ...ALL, "--json", "--min-score", "0"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: /m)]);
  expect(reportSchema.parse(JSON.parse(stdout)).graderError).toMatch(/secretName|nowhere|tusk/);
  expect(stdout).not.toContain("vecgrade-");
  for (const format of ["junit", "github", "gradescope", "prairielearn"]) {
    expect(read(format)).toContain("This is not your fault");
    expect(read(format)).not.toMatch(/secretName|"score"/);
  }
});

test("a fault in one check leaves Gradescope nothing to add up", () => {
  const course = writeCourse(`
    reference: { double: (v) => v.map((x) => 2 * x) },
    checks: {
      sound: { public: true, points: 1, run: (s) => s.double([]) },
      faulty: { points: 1, run: () => missingName },
    },`);
  const { status, read } = gradeInto(course, WRONG);
  expect([status, read("gradescope")]).toEqual([2, expect.stringContaining("This is not your fault")]);
  expect(read("gradescope")).not.toMatch(/"(score|tests)"/);
});

test.skipIf(process.platform === "win32")("PrairieLearn's entry point exits 0 when its results tell of a fault", () => {
  const shared = "serverFilesCourse/vecgrade";
  const run = (engine) => {
    const job = folderOf({
      [`${shared}/run.sh`]: readFileSync(join(root, "packages/authoring/templates/prairielearn/run.sh")),
      [`${shared}/engine/bin/grade.js`]: engine,
      "tests/exercise": "task",
      "results/results.json": '{ "score": 1 }',
    });
    return { job, status: spawnSync("sh", [join(job, shared, "run.sh")]).status };
  };
  const { job, status } = run(`require(${JSON.stringify(launcher)});`);
  expect(status).toBe(0);
  expect(JSON.parse(readFileSync(join(job, "results/results.json"), "utf8"))).toEqual({
    gradable: false,
    format_errors: [expect.stringContaining("This is not your fault")],
  });
  expect(run("").status).toBe(1);
});

test("a run that is killed leaves a grader fault, not an older score", async () => {
  const course = writeCourse("reference: {}, checks: (() => { for (;;); })()");
  const file = join(course, "results.json");
  writeFileSync(file, '{ "score": 1 }');
  const child = spawn(process.execPath, [launcher, "--report", `prairielearn=${file}`], { cwd: course });
  const exited = once(child, "exit");
  try {
    await vi.waitUntil(() => readFileSync(file, "utf8").includes("gradable"), { timeout: 60_000 });
  } finally {
    child.kill("SIGKILL");
    await exited;
  }
  expect(JSON.parse(readFileSync(file, "utf8")).gradable).toBe(false);
});

test("one report that cannot be written stops no other", () => {
  const args = ["--report", "html=work/task.ts/page.html", "--report", "junit=out/junit.xml"];
  const { status, stderr, read } = gradeInto(writeCourse(TASK), WRONG, args);
  expect([status, stderr]).toEqual([2, expect.stringContaining("The html report could not be written")]);
  expect(read("junit")).toContain('failures="2"');
});

test("GitHub's own summary file is the default, and is added to once", () => {
  const summary = join(folderOf({ "summary.md": "Earlier.\n" }), "summary.md");
  gradeInto(writeCourse(TASK), WRONG, ["--report", "github"], { GITHUB_STEP_SUMMARY: summary });
  expect(readFileSync(summary, "utf8").match(/Earlier|<h2>.*/g)).toEqual(["Earlier", "<h2>Tiny</h2>"]);
});

test.each([
  [["--min-score", "20"], 0, /^$/],
  [["--min-score", "20.1%"], 1, /^$/],
  [["--min-score", "101"], 2, /from 0 to 100/],
  [["--report", "pdf=a.pdf"], 2, /The formats are/],
  [["--report", "junit"], 2, /junit=FILE/],
  [["--report", "html=work/task.ts"], 2, /overwrite/],
  [["--report", "html=a", "--report", "json=./a"], 2, /its own/],
])("with a fifth of the points, %j exits %i", (args, exitCode, message) => {
  const { status, stderr } = gradeInto(writeCourse(TASK), WRONG, args);
  expect([status, stderr]).toEqual([exitCode, expect.stringMatching(message)]);
});
