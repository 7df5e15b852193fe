import { spawnSync } from "node:child_process";
import { cpSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root as repository, runGrade } from "../../../test/run-grade.ts";
import { wordsCourse } from "./words-course.ts";

const EDITS = [
  [
    "checks",
    "// CHECKS",
    `"a role": { public: true, points: 1, needs: "no role", run: (s) => s.nameTag({ name: "a", role: "b" }) },
    "it uses the library": { public: true, points: 1, run(s, _, lab) {
      lab.alter("capitalize", (word) => word + "!");
      return s.nameTag({ name: "a" });
    } },
    "no loops": { public: true, points: 1, needs: "no role", forbid: "loops" },`,
  ],
];
const answer = (body) => `import { capitalize } from "words";
let calls = 0;
export function nameTag({ name, role }) {
  ${body}
  return { text: role ? name + " (" + role + ")" : name };
}`;
const ANSWERS = {
  right: answer("name = capitalize(name);"),
  "first-call-only": answer("if (calls++ === 0) name = capitalize(name);"),
  mistaken: answer("name = capitalize(name).toLowerCase();"),
  "no-library": answer("name = name[0].toUpperCase() + name.slice(1);"),
  loop: answer("for (const _ of [1]) name = capitalize(name);"),
};

/** Runs the exercises' tests with the built engine as a package, as a handout has it. */
function runVitest(root) {
  const engine = join(root, "node_modules/@vecgrade/harness");
  cpSync(join(repository, "packages/cli/dist"), join(engine, "dist"), { recursive: true });
  writeFileSync(join(engine, "package.json"), '{ "type": "module", "exports": { "./vitest": "./dist/vitest.mjs" } }');
  for (const name of ["esbuild", "ts-morph", "vitest"]) {
    symlinkSync(realpathSync(join(repository, "node_modules", name)), join(root, "node_modules", name), "junction");
  }
  const args = [join(repository, "node_modules/vitest/vitest.mjs"), "run", "--reporter=json"];
  const { testResults } = JSON.parse(spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" }).stdout);
  return (id) => testResults.find(({ name }) => name.endsWith(`/${id}.test.ts`)).assertionResults;
}

test.each(["node_modules", "paths"])("Vitest says what grade says, with the library found through %s", (library) => {
  const root = wordsCourse(Object.fromEntries(Object.keys(ANSWERS).map((id) => [id, EDITS])), library);
  for (const [id, text] of Object.entries(ANSWERS)) writeFileSync(join(root, `exercises/${id}/${id}.ts`), text);
  const testsOf = runVitest(root);
  const { exercises } = JSON.parse(runGrade(["--json"], root).stdout);

  for (const { id, checks } of exercises) {
    const shown = checks.filter(({ visibility }) => visibility === "public");
    expect(testsOf(id).map(({ title, status }) => [title, status])).toEqual(
      shown.map(({ name, status }) => [name, status]),
    );
    for (const [i, { status, message, diagnosis, example }] of shown.entries()) {
      const phrases = status === "failed" ? [message, diagnosis, example?.call, example?.actual].filter(Boolean) : [];
      for (const phrase of phrases) expect(testsOf(id)[i].failureMessages[0]).toContain(phrase);
    }
  }
  const statuses = (id) =>
    testsOf(id)
      .map(({ status }) => status[0])
      .join("");
  expect(Object.keys(ANSWERS).map(statuses)).toEqual(["pppp", "pppp", "fsfs", "ppfp", "pppf"]);
  expect(testsOf("mistaken")[0].failureMessages[0]).toContain("Likely mistake: The capital is missing.");
});

test("Vitest gives the grader's verdict where Node and the sandbox differ in what code may use", () => {
  const answers = {
    files: `import { existsSync } from "node:fs";\n${answer('existsSync("."); name = capitalize(name);')}`,
    global: answer("name = capitalize(Buffer.from(name).toString());"),
    modern: answer("[name] = [name].values().map(capitalize).toArray(); Math.sumPrecise([1]);"),
    experiment: `${ANSWERS.right}\nconsole.log(nameTag(undefined));`,
  };
  const ids = Object.keys(answers);
  const root = wordsCourse(Object.fromEntries(ids.map((id) => [id, []])));
  for (const id of ids) writeFileSync(join(root, `exercises/${id}/${id}.ts`), answers[id]);
  const testsOf = runVitest(root);
  expect(ids.map((id) => testsOf(id)[0].status)).toEqual(["failed", "failed", "passed", "passed"]);
  expect(testsOf("files")[0].failureMessages[0]).toContain("cannot be used in an exercise");
});

test("an endless loop fails its test instead of hanging Vitest, and the clock is virtual", () => {
  const clock = `clock: { public: true, points: 1, run: (s, _, lab) => s.time(() => lab.advanceClock(5000)) },`;
  const root = wordsCourse({
    endless: [],
    timed: [
      ["checks", "// CHECKS", clock],
      ["checks", "reference: { nameTag }", "reference: { nameTag, time: () => 5 }"],
    ],
  });
  writeFileSync(join(root, "exercises/endless/endless.ts"), answer("for (;;);"));
  const time = "export function time(job) { const t = Date.now(); job(); return Math.round((Date.now() - t) / 1000); }";
  writeFileSync(join(root, "exercises/timed/timed.ts"), `${ANSWERS.right}\n${time}`);
  const testsOf = runVitest(root);
  expect(testsOf("timed").map(({ status }) => status)).toEqual(["passed", "passed"]);
  expect(testsOf("endless")[0].failureMessages[0]).toContain("stopped at its limit of");
});
