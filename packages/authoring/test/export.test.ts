import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
import { writeFiles } from "../src/files.ts";
import { courseWith, handOut, SOLUTION, textsIn } from "./shipped-course.ts";

const LOOPING =
  'export function shout(text) { let all = ""; for (const c of text) all += c.toUpperCase(); return all; }';
const SHORT = SOLUTION.replace('.join("")', '.join("").slice(0, 2)');

/** Without NODE_PATH, so that nothing of this checkout can be found. */
const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
const runScript = (script, env = {}) => spawnSync(script, { cwd: "/", env: { PATH, ...env }, encoding: "utf8" });
const resultsIn = (folder) => JSON.parse(readFileSync(join(folder, "results/results.json"), "utf8"));

async function exported(platform, args = [], files = {}) {
  const folder = folderOf({});
  const { status, stderr } = runGrade(["export", platform, folder, ...args], (await courseWith(files)).root);
  expect([stderr, status]).toEqual(["", 0]);
  return folder;
}

async function gradescopeLayout(args = []) {
  const zip = readFileSync(join(await exported("gradescope", args), "autograder.zip"));
  const folder = folderOf({});
  const entries = Object.entries(unzipSync(zip)).map(([file, bytes]) => [file, Buffer.from(bytes)]);
  writeFiles(join(folder, "source"), Object.fromEntries(entries));
  cpSync(join(folder, "source/run_autograder"), join(folder, "run_autograder"));
  for (const name of ["submission", "results"]) mkdirSync(join(folder, name));
  return folder;
}

function prairieLearnJob(course, id, answer) {
  const { externalGradingOptions: options } = JSON.parse(textsIn(join(course, "questions", id))["info.json"]);
  const job = folderOf({ [`student/${id}.ts`]: answer, "data/data.json": "{}" });
  cpSync(join(course, "questions", id, "tests"), join(job, "tests"), { recursive: true });
  for (const shared of options.serverFilesCourse) {
    cpSync(join(course, "serverFilesCourse", shared), join(job, "serverFilesCourse", shared), { recursive: true });
  }
  expect(runScript(options.entrypoint.replace(/^\/grade/, job))).toMatchObject({ status: 0, stderr: "" });
  return resultsIn(job);
}

describe.skipIf(process.platform === "win32")("in the platform's own layout", () => {
  test("an answer with a namespace is graded, in an exercise that has no syntax rule", async () => {
    const folder = await gradescopeLayout(["initials"]);
    expect(runScript(join(folder, "source/setup.sh")).status).toBe(0);
    writeFiles(join(folder, "submission"), { "initials.ts": `namespace N { export const k = 1; }\n${SOLUTION}` });
    expect(runScript(join(folder, "run_autograder"))).toMatchObject({ status: 0, stderr: "" });
    expect(new Set(resultsIn(folder).tests.map(({ status }) => status))).toEqual(new Set(["passed"]));
  });

  test("Gradescope's scripts grade with the hidden checks, and show nothing of them", async () => {
    const folder = await gradescopeLayout();
    expect(runScript(join(folder, "source/setup.sh"))).toMatchObject({ status: 0, stderr: "" });
    expect(runScript(join(folder, "run_autograder")).status).toBe(0);
    expect(resultsIn(folder).score).toBe(0);

    writeFiles(join(folder, "submission"), { "my work/initials.ts": SHORT, "shout.ts": LOOPING });
    expect(runScript(join(folder, "run_autograder"))).toMatchObject({ status: 0, stderr: "" });
    const { score, tests } = resultsIn(folder);
    expect([score, ...tests.map(({ status }) => status)]).toEqual([2, "passed", "failed", "passed", "failed"]);
    expect(JSON.stringify(tests)).not.toMatch(/MARK_IN_(HIDDEN|SUPPORT|SEED)/);
  });

  test.runIf(process.platform === "linux").each(["", "v20.18.3", "v22.2.0"])(
    "setup.sh fetches Node where the image's is %j, and checks the download",
    async (version) => {
      const folder = await gradescopeLayout(["early"]);
      const name = `node-v24.0.0-linux-${process.arch}`;
      const mirror = folderOf({});
      writeFiles(mirror, {
        [`${name}/bin/node`]: `#!/bin/sh\nexec "${process.execPath}" "$@"\n`,
        "old/node": version ? `#!/bin/sh\necho ${version}\n` : "#!/bin/sh\nexit 127\n",
      });
      const archive = execFileSync("tar", ["-cz", name], { cwd: mirror });
      function setUp(sum) {
        writeFiles(join(mirror, "latest-v24.x"), {
          [`${name}.tar.gz`]: archive,
          "SHASUMS256.txt": `${sum}  ${name}.tar.gz\n`,
        });
        const env = { PATH: `${mirror}/old:${PATH}`, NODEJS_ORG_MIRROR: pathToFileURL(mirror).href };
        return runScript(join(folder, "source/setup.sh"), env).status;
      }
      expect(setUp("0".repeat(64))).not.toBe(0);
      expect(existsSync(join(folder, "source/node/bin/node"))).toBe(false);
      expect(setUp(createHash("sha256").update(archive).digest("hex"))).toBe(0);

      writeFiles(join(folder, "submission"), { "initials.ts": SOLUTION, "shout.ts": LOOPING });
      runScript(join(folder, "run_autograder"));
      expect(resultsIn(folder).score).toBe(4);
    },
  );

  test("PrairieLearn's entry point grades the question's own exercise", async () => {
    const course = await exported("prairielearn");
    expect(prairieLearnJob(course, "initials", SOLUTION)).toMatchObject({ gradable: true, score: 1 });
    expect(prairieLearnJob(course, "initials", SHORT)).toMatchObject({ gradable: true, score: 0.25 });
    expect(prairieLearnJob(course, "shout", LOOPING)).toMatchObject({ gradable: true, score: 0.5 });
  });
});

test("a PrairieLearn question holds the lesson and the stub, and keeps its identity", async () => {
  const lesson = { "exercises/initials/README.md": "Use {{braces}} and </markdown>." };
  const [first, second] = [
    await exported("prairielearn", ["initials"], lesson),
    await exported("prairielearn", ["early"]),
  ];
  const [question, again] = [first, second].map((folder) => textsIn(join(folder, "questions/initials")));
  expect(question["question.html"]).toMatch(/^\{\{=.*=\}\}\n[\s\S]*Use \{\{braces\}\} and <\/markdown#>\./);
  expect(question["initials.ts"]).toContain("not written yet");
  expect(JSON.stringify(question)).not.toContain("MARK_IN");
  expect(JSON.parse(question["info.json"]).uuid).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
  expect(again["info.json"]).toBe(question["info.json"]);
  expect(existsSync(join(second, "questions/shout"))).toBe(false);
});

test("PrairieLearn, which shows the stub, is refused one that earns marks", async () => {
  const course = await courseWith({ "solutions/initials.ts": SOLUTION.replace("export", "// @given\nexport") });
  const { status, stderr } = runGrade(["export", "prairielearn", "upload"], course.root);
  expect([status, stderr]).toEqual([2, expect.stringContaining("The stub of initials earns 4 of 4 points")]);
  expect(existsSync(join(course.root, "upload"))).toBe(false);
});

test("an unknown platform is named with the choices", () => {
  const { status, stderr } = runGrade(["export", "moodle", folderOf({})]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("gradescope, prairielearn")]);
});

test("nothing that holds hidden checks is written inside a handout", async () => {
  const course = await courseWith();
  const inside = join((await handOut(course)).folder, "for/staff");
  for (const command of [["export", "gradescope"], ["init"]]) {
    const { status, stderr } = runGrade([...command, inside], course.root);
    expect([status, stderr]).toEqual([2, expect.stringContaining("is inside the handout")]);
  }
  expect(existsSync(dirname(inside))).toBe(false);
});
