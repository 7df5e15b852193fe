import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { onTestFinished } from "vitest";
import { folderOf, launcher, writeFiles } from "../../../test/run-grade.ts";

export const stub = (name) => `export function ${name}(x: number): number {\n  throw new Error("To do");\n}\n`;

/** `onResult` is code that runs in the grader, outside the sandbox, on what the answer returned. */
export const checks = (name, formula, { points = 3, onResult = "" } = {}) => `
import { defineExercise } from "@vecgrade/harness";
const seen = (result) => { ${onResult}; return result; };
export default defineExercise({
  title: "${name}",
  reference: { ${name}: (x) => ${formula} },
  hints: ["Multiply."],
  checks: {
    three: { public: true, points: 2, run: (s) => seen(s.${name}(3)) },
    ten: { points: ${points}, run: (s) => s.${name}(10) },
  },
  mistakes: { "This adds two.": { ${name}: (x) => x + 2 } },
});`;

export const PUBLISHED_SEED = "change this before you grade a real class";

export const courseWith = (seed) => `import { defineCourse } from "@vecgrade/harness";
export default defineCourse({
  title: "Tiny", seed: "${seed}", library: [], units: [{ id: "all", title: "All", exercises: ["double", "square"] }],
});`;

const COURSE = {
  "grader/course.ts": courseWith("hidden seed"),
  "grader/double.checks.ts": checks("double", "2 * x"),
  "grader/square.checks.ts": checks("square", "x * x"),
  "grader/stubs/double.ts": stub("double"),
  "grader/stubs/square.ts": stub("square"),
};

/** Checks that note each hidden input, which comes from the seed, in drawn.log. */
export const DRAWING_CHECKS = checks("double", "2 * x").replace(
  "run: (s) => s.double(10)",
  `run: (s, random) => {
    const x = random.int(1, 1e9);
    process.getBuiltinModule("fs").appendFileSync("drawn.log", x + "\\n");
    return s.double(x);
  }`,
);

/** For `onResult`. It fills the grader's own memory, as a file that is too much for the parser would. */
export const FILL_MEMORY = "for (const all = []; ; ) all.push(new Array(1e5).fill(0.5))";

export const answer = (name, body) => `export function ${name}(x: number) { ${body} }\n`;

export const RIGHT = answer("double", "return 2 * x");
/** It earns 2 of 5 points. */
export const HALF = answer("double", "return x === 3 ? 6 : 0");
export const SQUARE = answer("square", "return x * x");

/** A student's folder. With no more said, it earns 5 + 5 points. */
export const work = (folder, double = "return 2 * x", square = "return x * x") => ({
  [`class/${folder}/double.ts`]: answer("double", double),
  [`class/${folder}/square.ts`]: answer("square", square),
});

export const classOf = (size, double = (i) => `return ${i % 4} * x + ${i} - ${i}`) =>
  Object.assign({}, ...Array.from({ length: size }, (_, i) => work(`s${i}`, double(i))));

/** For `batchWith`: a kill once `count` files of the results are in place. It leaves `recorded` if the facts were. */
export const killAfter = (count) => `const rename = fs.renameSync;
  let left = ${count};
  fs.renameSync = (from, to) => {
    if (to.startsWith("out") && left-- === 0) process.kill(process.pid, "SIGKILL");
    rename(from, to);
    if (to.endsWith("state.json")) fs.writeFileSync("recorded", "");
  };`;

export function start(command, args, cwd) {
  const child = spawn(command, args, { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const run = { child, stdout: "", stderr: "", status: null };
  child.stdout.setEncoding("utf8").on("data", (text) => (run.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (run.stderr += text));
  return Object.assign(run, { done: once(child, "close").then(([status]) => Object.assign(run, { status })) });
}

/** A tiny course, with the class in class/ and its results in out/. Every name in these tests is made up. */
export function school(files) {
  const root = folderOf({ ...COURSE, ...files });
  const grade = (...args) => start(process.execPath, [launcher, ...args], root);
  const read = (path) => readFileSync(join(root, path), "utf8");
  const rows = (path = "out/gradebook.csv") => Papa.parse(read(path), { header: true, skipEmptyLines: true }).data;
  return {
    root,
    grade,
    read,
    rows,
    write: (more) => writeFiles(root, more),
    batch: (...args) => grade("batch", "class", "--out", "out", ...args).done,
    batchOf: (source, ...args) => grade("batch", source, "--out", "out", ...args).done,
    /** `patch` is code that runs first in the batch's own process, and may change `fs`. */
    batchWith(patch, source, ...args) {
      writeFiles(root, { "patch.cjs": `const fs = require("node:fs");\n${patch}` });
      return start(process.execPath, ["-r", "./patch.cjs", launcher, "batch", source, "--out", "out", ...args], root)
        .done;
    },
    column: (name) => Object.fromEntries(rows().map((row) => [row.student, row[name]])),
  };
}

/** A course whose `term` is an object with its assignments and what holds for all of them. */
export const courseOfTerm = (term, exercises = ["double", "square"]) => ({
  "grader/course.ts": `export default ${JSON.stringify({ title: "Tiny", seed: "hidden seed", library: [], units: [{ id: "all", title: "All", exercises }], ...term })};`,
});

/** A Gradescope export in `folder`. Each submission is `[student ids, time, files]`. */
export function gradescopeExport(folder, submissions) {
  const submitter = (id) => `  - :name: ${id} Test\n    :sid: ${id}\n`;
  const records = submissions.map(
    ([ids, time], i) => `submission_${i}:\n  :submitters:\n${ids.map(submitter).join("")}  :created_at: ${time}\n`,
  );
  const files = submissions.flatMap(([, , own], i) =>
    Object.entries(own).map(([name, text]) => [`${folder}/submission_${i}/${name}`, text]),
  );
  return { [`${folder}/submission_metadata.yml`]: records.join(""), ...Object.fromEntries(files) };
}
