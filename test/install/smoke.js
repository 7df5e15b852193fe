// Runs the teacher's and the student's main commands on this system, in paths with spaces and accents. It needs only
// Node, npm and the registry, so it also runs where the test suite does not.
//
//   node test/install/smoke.js [folder on another drive]
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";

const ID = "fold-bias";
const ANSWER = `exercises/${ID}/${ID}.ts`;
const env = { ...process.env, NO_COLOR: "1" };

function workspace(parent) {
  const folder = fs.mkdtempSync(join(resolve(parent), "Zoë’s vecgrade "));
  after(() => fs.promises.rm(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}

const [here, elsewhere] = [workspace(tmpdir()), workspace(process.argv[2] ?? tmpdir())];
const [course, handout, results] = [join(elsewhere, "cours d'été"), join(here, "élève"), join(here, "notes")];

const read = (...path) => fs.readFileSync(join(...path), "utf8");

function write(folder, files) {
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    fs.writeFileSync(join(folder, file), text);
  }
}

function printed({ status, stdout, stderr, error }, expected = 0) {
  assert.equal(status, expected, error ?? stdout + stderr);
  return stdout;
}

const node = (cwd, args, status) => printed(spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" }), status);
/** On Windows npm is a batch file, which only a shell can run. */
const shell = (cwd, line) => printed(spawnSync(line, { cwd, env, encoding: "utf8", shell: true }));
const teacher = (...args) => node(course, ["grade", ...args]);
const student = (args, status) => node(handout, ["grade", ...args], status);

/** Both as Notepad saves them. */
const right = () => `\ufeff${read(course, `solutions/${ID}.ts`).replaceAll("\n", "\r\n")}`;
const wrong = () => right().replace(/\breturn\b/, 'throw new Error("oops"); return');

test("a course is started, installed and moved", () => {
  const first = join(elsewhere, "first");
  node(here, [join(import.meta.dirname, "../../packages/cli/bin/grade.js"), "init", first]);
  shell(first, "npm install");
  fs.renameSync(first, course);
  assert.match(teacher(ID, "--submission", "solutions"), /10\/10/);
});

test("an exercise is added and verified", () => {
  teacher("new", "extra");
  teacher("stubs", "--check");
  assert.match(teacher("verify", "extra"), /1 of 1 exercise verified/);
});

test("a handout is written, installed and moved", () => {
  const first = join(here, "first");
  teacher("handout", first, ID);
  shell(first, "npm install");
  fs.renameSync(first, handout);
  assert.match(student(["list"]), /fold-bias/);
});

test("a student is shown a mistake, passes, and starts again", () => {
  write(handout, { [ANSWER]: wrong() });
  assert.match(student([ID], 1), /exercises\/fold-bias\/fold-bias\.ts:\d+/);
  assert.match(student(["run", ID], 1) + student(["hint", ID]), /hint/i);
  assert.match(student(["trace", ID]), /oops/);
  write(handout, { [ANSWER]: right() });
  assert.match(student([ID]), /([\d.]+)\/\1 public points/);
  student(["run", ID]);
  assert.match(shell(handout, `npm test ${ID}`), /Tests {2}\d+ passed/);
  student(["reset", ID]);
  assert.equal(read(handout, ANSWER), read(course, `grader/stubs/${ID}.ts`));
});

test("a class is graded and compared", () => {
  const download = join(elsewhere, "rendus");
  write(download, { [`Zoë Ünal/${ANSWER}`]: right(), [`O'Neil/${ID}.ts`]: wrong() });
  teacher("batch", download, ID, "--out", results);
  assert.match(read(results, "gradebook.csv"), /Zoë Ünal,[^,]*,10,10\b/);
  assert.match(read(results, "feedback/O'Neil.html"), /oops/);
  teacher("similarity", download, ID, "--out", results);
  assert.match(read(results, "similarity.html"), /<html/);
});

test("the review page is served", async (context) => {
  const review = spawn(process.execPath, ["grade", "review", results], { cwd: course, env });
  const closed = once(review, "close");
  context.after(() => review.kill() && closed);
  const [url] = /http:\S+/.exec(await Promise.race([once(review.stdout, "data"), closed]));
  const get = async (path) => (await fetch(url + path)).text();
  assert.match(await get("page.js"), /Find a student/);
  assert.match(await get(`api/inspect?student=${encodeURIComponent("Zoë Ünal")}`), /\(hidden\)/);
});

test("an export grades with nothing installed", () => {
  const exported = join(here, "exporté");
  teacher("export", "prairielearn", exported, ID);
  const args = ["engine/bin/grade.js", ID, "--submission", join(course, "solutions")];
  assert.match(node(join(exported, "serverFilesCourse/vecgrade"), args), /10\/10/);
});

test("fit finds a line", () => {
  write(here, { "données.csv": "x,y\r\n1,5\r\n2,8\r\n3,11\r\n4,14\r\n" });
  const fit = join(course, "packages/regression/bin/fit.js");
  assert.match(node(here, [fit, "données.csv", "--target", "y"]), /\bx\s+3\b/);
});
