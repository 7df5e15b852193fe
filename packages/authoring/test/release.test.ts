import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
import { writeFiles } from "../src/files.ts";
import { courseWith, SOLUTION, textsIn } from "./shipped-course.ts";

const SHORT = SOLUTION.replace('.join("")', '.join("").slice(0, 2)');
const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);

const declaring = (assignments, term = {}) => ({
  "grader/course.ts": `export default ${JSON.stringify({
    title: "Names",
    seed: "MARK_IN_SEED 4711",
    library: ["@school/text"],
    units: [{ id: "all", title: "All", exercises: ["initials", "shout"] }],
    timeZone: "America/Los_Angeles",
    assignments,
    ...term,
  })};`,
});

describe.skipIf(process.platform === "win32")("in the platform's own layout", () => {
  test("Gradescope holds back the hidden checks and the total, and takes lateness from its metadata", async () => {
    const late = { perDay: 10, cutOff: "2026-03-12" };
    const hw = { id: "hw", exercises: ["all"], noCredit: ["shout"], due: "2026-03-07", late };
    const { root } = await courseWith(declaring([hw]));
    const [upload, job] = [folderOf(), folderOf()];
    expect(runGrade(["export", "gradescope", upload, "hw"], root).stdout).toContain("2 exercises and 4 points");
    writeFiles(root, declaring([{ ...hw, release: "after-deadline" }]));
    expect(runGrade(["export", "gradescope", upload], root).stdout).toContain("after the deadline");

    const entries = Object.entries(unzipSync(readFileSync(join(upload, "autograder.zip"))));
    writeFiles(join(job, "source"), Object.fromEntries(entries.map(([file, bytes]) => [file, Buffer.from(bytes)])));
    cpSync(join(job, "source/run_autograder"), join(job, "run_autograder"));
    mkdirSync(join(job, "results"));
    spawnSync(join(job, "source/setup.sh"), { env: { PATH } });
    const submit = (code, metadata) => {
      writeFiles(job, { "submission/initials.ts": code, "submission_metadata.json": JSON.stringify(metadata) });
      expect(spawnSync(join(job, "run_autograder"), { env: { PATH } }).status).toBe(0);
      return JSON.parse(readFileSync(join(job, "results/results.json"), "utf8"));
    };
    const assignment = { due_date: "2026-03-07T23:59:00.000000-08:00" };
    const at = (time, more) => ({ created_at: `2026-03-${time}`, assignment, ...more });

    const [right, wrong] = [SOLUTION, SHORT].map((code) => submit(code, at("07T23:59:30.123456-08:00")));
    const shown = ({ output, tests }) => [output, tests.filter(({ visibility }) => visibility !== "after_due_date")];
    expect([right.score, wrong.score]).toEqual([4, 1]);
    expect(shown(wrong)).toEqual(shown(right));
    expect(shown(right)[1].map(({ name }) => name)).toEqual(["initials: two words", "shout: loud", "shout: no loops"]);

    // The clocks went forward, so this is the second day, though not 24 hours have passed.
    const lateOne = submit(SOLUTION, at("09T00:30:00.000000-07:00"));
    expect([lateOne.score, lateOne.output]).toEqual([3.2, expect.stringContaining("2 days late")]);
    const users = [{ assignment: { due_date: "2026-03-20T12:00:00.000000-07:00" } }];
    expect(submit(SOLUTION, at("19T00:30:00.000000-07:00", { users })).score).toBe(4);
    const earlier = [{ score: "1.0" }, { score: 0, autograder_error: true }];
    expect(submit(SOLUTION, at("19T00:30:00.000000-07:00", { previous_submissions: earlier })).score).toBe(1);
    expect(submit(SOLUTION, {})).toMatchObject({ score: 4, output: expect.stringContaining("did not say when") });
  });

  test.runIf(spawnSync("python3", ["--version"]).status === 0)(
    "Classroom 50 gets the public checks, and nothing else",
    async () => {
      const { root } = await courseWith(declaring([{ id: "hw", exercises: ["initials"] }]));
      const [bundle, checkout] = [folderOf(), folderOf({ "exercises/initials/initials.ts": SHORT })];
      expect(runGrade(["export", "classroom50", bundle, "hw"], root)).toMatchObject({ status: 0, stderr: "" });
      // The bundled parser has a name with MARK_IN_PROJECT in it.
      expect(
        Object.entries(textsIn(bundle)).flatMap(([file, text]) => (/MARK_IN_(?!PROJECT)/.test(text) ? file : [])),
      ).toEqual([]);

      const env = {
        ...process.env,
        PATH,
        NODE_PATH: "",
        CLASSROOM: "cs",
        ASSIGNMENT: "hw",
        SUBMISSION_TAG: "t",
        COMMIT_URL: "c",
        RELEASE_URL: "r",
      };
      expect(spawnSync("python3", [join(bundle, "autograder.py")], { cwd: checkout, env }).status).toBe(0);
      expect(JSON.parse(readFileSync(join(checkout, "result.json"), "utf8"))).toEqual({
        schema: "classroom50/result/v1",
        ...{ classroom: "cs", assignment: "hw", submission: "t", commit: "c", release: "r", review: "c" },
        datetime: expect.stringMatching(/^[\d-]{10}T[\d:]{8}Z$/),
        score: 100,
        "max-score": 100,
        tests: [{ "test-name": "initials: two words", passed: true, score: 100, "max-score": 100 }],
      });
      expect(readFileSync(join(checkout, "release-body.md"), "utf8")).toContain("checked elsewhere");
    },
  );
});

test("solutions go out only once every student is past the cut-off, and then stay", async () => {
  const { root } = await courseWith({ "more.csv": "student,assignment,due\nann,hw,2999-01-02 10:00\n" });
  const folder = join(folderOf(), "students");
  const release = (assignments, term) => {
    writeFiles(root, declaring(assignments, term));
    return runGrade(["handout", folder, "--solutions", "hw"], root);
  };
  const closed = { id: "hw", exercises: ["initials"], due: "2020-01-01" };
  const refusals = [
    [[{ ...closed, due: undefined }], "hw has no deadline"],
    [[{ ...closed, late: { perDay: 10 } }], "hw takes late work at any time"],
    [[{ ...closed, late: { cutOff: "2999-01-01" } }], "hw is open until 2999-01-01 23:59 PST."],
    [[closed, { ...closed, id: "resit", due: "2999-01-01" }], "resit is open"],
    [[closed], "by the extension for ann", { extensions: "more.csv" }],
  ];
  for (const [assignments, message, term] of refusals) expect(release(assignments, term).stderr).toContain(message);
  expect(existsSync(folder)).toBe(false);

  expect(release([closed]).status).toBe(0);
  expect(runGrade(["handout", folder, "shout"], root).status).toBe(0);
  const files = textsIn(folder);
  expect(Object.keys(files).filter((file) => files[file].includes("MARK_IN"))).toEqual(["solutions/initials.ts"]);
  expect(files["solutions/shout.ts"]).toBeUndefined();
  // The student's own answer is still the one that is graded.
  expect(JSON.parse(runGrade(["hw", "--json", "--submission", folder], root).stdout).score).toBe(0);
});

test("a solution that imports one which is held back does not go out", async () => {
  const { root } = await courseWith({
    ...declaring([{ id: "hw", exercises: ["initials"], due: "2020-01-01" }]),
    "solutions/initials.ts": `import { shout } from "./shout.ts";\n${SOLUTION.replace('MARK_IN_SOLUTION.join("")', 'shout(MARK_IN_SOLUTION.join(""))')}`,
  });
  const { status, stderr } = runGrade(["handout", folderOf(), "all", "--solutions", "hw"], root);
  expect([status, stderr]).toEqual([2, expect.stringContaining("solutions/shout.ts")]);
});
