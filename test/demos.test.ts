import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Course, gradeExercise, layout } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { folderOf, read, root, runGrade } from "./run-grade.ts";
import { shipped } from "./shipped-course.ts";

const course = await Course.load(root);
// An exercise that staff add needs no demo.
const ids = course.ids.filter((id) => existsSync(join(shipped, layout.demo(id))));
const SUPPORT = readdirSync(join(shipped, "exercises/demo-support")).map((name) => `exercises/demo-support/${name}`);
const demoFiles = Object.fromEntries(
  [...SUPPORT, ...ids.map(layout.demo)].map((file) => [file, readFileSync(join(shipped, file), "utf8")]),
);

/** A copy of the course, in which each answer is the file that `source` names, with its imports as a student has them. */
function courseWith(source) {
  const folder = folderOf({});
  cpSync(join(shipped, "exercises"), join(folder, "exercises"), {
    recursive: true,
    filter: (path) => !/\.(test|config)\.ts$/.test(path),
  });
  for (const id of course.ids) {
    const text = read(source(id)).replace(new RegExp(`"(\\.\\./exercises|\\.)/${id}/`, "g"), '"./');
    writeFileSync(join(folder, layout.answer(id)), text);
    const others = join(root, source(id).replace(/\.ts$/, ""));
    if (existsSync(others)) cpSync(others, join(folder, layout.folder(id)), { recursive: true });
  }
  for (const name of ["grader", "solutions"]) {
    cpSync(join(root, name), join(folder, name), { recursive: true, filter: (path) => !path.endsWith("samples") });
  }
  mkdirSync(join(folder, "node_modules"));
  for (const name of ["node_modules/@vecgrade", "node_modules/vitest"])
    symlinkSync(join(root, name), join(folder, name), "junction");
  return folder;
}

const PROMISED = {
  "gradient-all": /-412\.130000 +-412\.130000[\s\S]*✓ The loop and matrix gradients agree to six decimals/,
  "fold-bias": /✓ After 20,000 steps the folded model equals the unfolded one/,
  "time-training": /10×4 for 20,000 steps[\s\S]*Winner: [\s\S]*2000×100[\s\S]*Winner: /,
  "step-size": /└[\s\S]*too small\n.*right\n.*too large/,
  "mini-batches": /sorted by price[\s\S]*└[\s\S]*Sampling misses about 37%/,
  sgd: /contours[\s\S]*└[\s\S]*SGD.*\n.*batch descent/,
};

test("every demo that the manual describes is there", () => {
  const described = course.ids.filter((id) => read("docs/students.md").includes(`\n| \`${id}\` |`));
  expect(described.length).toBeGreaterThan(0);
  expect(ids).toEqual(expect.arrayContaining(described));
});

test.each(ids)("the demo of %s confirms every claim on the solutions", (id) => {
  const { status, stdout, stderr } = runGrade(["run", id], courseWith(layout.solution));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(PROMISED[id] ?? "✓");
});

// The stub of loss-dot-product gives the right numbers, and only its technique is to change.
// The demo of test-training runs the given code.
test.each(ids.filter((id) => !["loss-dot-product", "test-training"].includes(id)))(
  "the demo of %s says what its stub lacks",
  (id) => {
    const folder = courseWith((other) => (other === id ? layout.stub(id) : layout.solution(other)));
    const { status, stderr } = runGrade(["run", id], folder);
    expect(stderr).toMatch(/^(The demo needs [\w.]+, which is not written yet|Your code ran, but)/);
    expect(status).toBe(1);
  },
);

test("a demo shows a wrong answer's NaN and undefined as they are", () => {
  const folder = courseWith(layout.solution);
  const wrong = read(layout.solution("matmul")).replace(
    "columns.map((column) => dotProduct(row, column))",
    "[NaN, undefined]",
  );
  writeFileSync(join(folder, layout.answer("matmul")), wrong);
  expect(runGrade(["run", "matmul"], folder).stdout).toContain("[[NaN, undefined], [NaN, undefined]]");
});

const LINES = Array.from({ length: 40 }, (_, i) => [i / 2, (7 * i) % 11, 5 + i / 2 - 3 * ((7 * i) % 11)]);

test.each([
  ["plain", `a,b,price\n${LINES.join("\n")}\n,3,4\n`, []],
  [
    "saved by a spreadsheet",
    `\ufeffa;b;price;"a;note"\r\n\r\n${LINES.map((cells) => `${cells.join(";").replaceAll(".", ",")};"x;""y"""`).join("\r\n")}\r\nNA;3;4;`,
    ["PRICE"],
  ],
])("the demo of regression-model reads a CSV file that is %s", (_, text, column) => {
  const folder = courseWith(layout.solution);
  writeFileSync(join(folder, "houses.csv"), text);
  const { status, stdout } = runGrade(["run", "regression-model", "houses.csv", ...column], folder);
  expect(stdout).toMatch(/^Predicting price from the 2 other .* gap: 1\.[\s\S]*the exact fit .* 1\.0000\n/);
  expect(status).toBe(0);
  const refused = runGrade(["run", "regression-model", "houses.csv", "cost"], folder);
  expect(refused.stderr).toContain("Its columns of numbers are a, b, price. None is cost.");
});

test("the demos pass strict type checking, against the stage that the engine really gives", () => {
  const folder = courseWith(layout.solution);
  const engine = JSON.stringify(join(root, "packages/cli/src/demo/stage.ts"));
  const fit = `import type { Stage as Given } from ${engine};
    import type { Stage } from "./demo-support/stage.ts";
    export const fits = (given: Given): Stage => given;`;
  const compilerOptions = { typeRoots: [join(root, "node_modules/@types")] };
  const config = { extends: join(root, "tsconfig.json"), compilerOptions, include: ["exercises"] };
  writeFileSync(join(folder, "exercises/fit.ts"), fit);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  expect(spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test("demos import only what a student has", () => {
  const imports = Object.values(demoFiles).flatMap((text) =>
    [...text.matchAll(/ from "(.*)";/g)].map(([, name]) => name),
  );
  const allowed = /^(node:fs|@vecgrade\/linalg(\/tuned)?|\.\.?\/([\w-]+\/)?[\w-]+\.ts)$/;
  expect(imports.length).toBeGreaterThan(ids.length);
  expect(imports.filter((name) => !allowed.test(name))).toEqual([]);
});

test("no function that the demos export earns a point as an answer", async () => {
  const exported = Object.entries(demoFiles).flatMap(([file, text]) =>
    [...text.matchAll(/^export (?:function (\w+)|(default))/gm)].map(([, name = "default"]) => ({ file, name })),
  );
  const shared = exported.filter(({ name }) => name !== "default");
  expect(exported.filter(({ file }) => !SUPPORT.includes(file))).toHaveLength(ids.length);
  const earners = [];
  for (const id of course.ids) {
    const wanted = Object.keys((await course.exercise(id)).definition.reference);
    for (const { file, name } of shared) {
      const text = `export { ${wanted.map((as) => `${name} as ${as}`)} } from "../../${file}";`;
      const submission = { files: { ...demoFiles, [layout.answer(id)]: text }, unreadable: {} };
      const { score, kind } = await gradeExercise(course, id, submission, { verdictOnly: true });
      if (score > 0 || kind) earners.push({ id, name, score, kind });
    }
  }
  expect(earners).toEqual([]);
});
