import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { Course, exampleText, gradeExercise } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { shipped } from "./shipped-course.ts";

const course = await Course.load(shipped);

async function failuresOf(id, text) {
  const { checks } = await gradeExercise(course, id, { files: { [`${id}.ts`]: text }, unreadable: {} });
  return checks.filter(({ example }) => example);
}

/** What an example's last line gives, when it is pasted below the answer. */
const pasted = (text, { call }) => runInNewContext(`${text.replaceAll("export ", "")}\n${call}`);

const batchesBy = (
  partner,
) => `export const sampledBatch = (n, size, random) => Array.from({ length: size }, () => Math.floor(random() * n));
export function shuffledBatches(n, size, random) {
  const order = [...Array(n).keys()];
  for (let i = n - 1; i > 0; i--) { const j = Math.floor(random() * ${partner}); [order[i], order[j]] = [order[j], order[i]]; }
  return Array.from({ length: Math.ceil(n / size) }, (_, k) => order.slice(k * size, (k + 1) * size));
}`;

// The spare draws keep the second from being decided on a grid, so it is counted in a long run.
test.each(["i", "(random(), random(), n)"])(
  "the example of a shuffle that swaps within %s makes the very calls that failed",
  async (partner) => {
    const [{ example }] = await failuresOf("mini-batches", batchesBy(partner));
    const results = pasted(batchesBy(partner), example);
    expect(results.length).toBeGreaterThan(100);
    expect(example.result).toBe(`returned ${JSON.stringify(results.at(-1)).replaceAll(",", ", ")} the last time`);
  },
);

test("the example of a check that uses hundreds of generators is short, and runs when it is pasted", async () => {
  const text = `export class LinearRegression {}
export function* epochOf(X, y, size, random) {
  const order = [...y.keys()];
  for (let i = y.length - 1; i > 0; i--) { const j = Math.floor(random() * i); [order[i], order[j]] = [order[j], order[i]]; }
  for (let rows; (rows = order.splice(0, size)).length > 0; ) yield { X: rows.map((i) => X[i]), y: rows.map((i) => y[i]) };
}`;
  const [{ name, example }] = await failuresOf("regression-model", text);
  expect(name).toContain("the shuffle is fair");
  expect(example.call.split("\n").length).toBeLessThan(15);
  expect(pasted(text, example).done).toBe(true);
});

test("where a check makes two calls, the example says what each did", async () => {
  const text = 'export function predictAll(X, w) { if (X[0].length !== w.length) throw new Error("no"); return [7]; }';
  const [{ example }] = await failuresOf("shape-check", text);
  expect(example.call.split("\n")).toHaveLength(2);
  expect(example.result).toBe("first threw Error: no\nthen returned [7]");
});

test("calls that all end alike are described once", async () => {
  const [{ example }] = await failuresOf("check-gradient", "export const isCorrectGradient = () => false;");
  expect(example.result).toBe("returned false each time");
});

test.each([
  "() => false",
  "(f) => f([[2]], [1], [0], 0)[0][0] === -2",
  "(f) => f([[1], [2], [3]], [1, 1, 1], [0], 0)[1] === -3",
  "(f) => f([[1]], [1], [0], 0)[1] !== -2",
])("the example of the gradient test %s fits a small screen, and runs when it is pasted", async (answer) => {
  const text = `export const isCorrectGradient = ${answer};`;
  const [{ example }] = await failuresOf("check-gradient", text);
  const lines = exampleText(example).split("\n");
  expect(lines.length).toBeLessThanOrEqual(15);
  expect(lines.filter((line) => line.length > 78)).toEqual([]);
  expect(example.result.split("\n").at(-1)).toContain(`returned ${pasted(text, example)}`);
});

test("every cell that is marked as different shows different digits", async () => {
  const right = readFileSync(new URL("../solutions/matmul.ts", import.meta.url), "utf8").replace(
    "export function matmul",
    "function product",
  );
  const text = `${right}\nexport const matmul = (A, B) => product(A, B).map((row, i) => row.map((x) => (i === 0 ? x + 1 : x * (1 + 1e-8))));`;
  const [{ example }] = await failuresOf("matmul", text);
  const { expected, actual, differs } = example.cells;
  expect(differs.flat()).not.toContain(false);
  expect(actual.flat().filter((cell, i) => cell === expected.flat()[i])).toEqual([]);
});
