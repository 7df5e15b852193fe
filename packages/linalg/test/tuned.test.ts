import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as plain from "../src/index.ts";
import { DivergenceError, descend, examplesOf, matmul, trainAll } from "../src/tuned/index.ts";
import { distance, size, source, sources } from "./random.ts";

/** Descent one number at a time: the models after each update, and the losses before. */
function loop(X, y, batches, stepSize) {
  const models = [];
  const losses = [];
  let theta = [...X[0], 1].map(() => 0);
  for (const [t, batch] of batches.entries()) {
    const next = [...theta];
    losses[t] = 0;
    for (const i of batch) {
      const error = y[i] - plain.dotProduct([...X[i], 1], theta);
      for (const [j, x] of [...X[i], 1].entries()) next[j] += (stepSize(t) * 2 * error * x) / batch.length;
      losses[t] += error ** 2 / batch.length;
    }
    theta = next;
    models.push(theta);
  }
  return { models, losses };
}

test("matmul equals the plain one bit for bit, across every tile and block edge", () => {
  const check = ({ matrix }, n, m, p) => {
    const [A, B] = [matrix(n, m), matrix(m, p)];
    expect(distance(matmul(A, B), plain.matmul(A, B))).toBe(0);
  };
  fc.assert(fc.property(sources, size(13), size(13), size(13), check));
  for (const inner of [255, 256, 257, 600]) check(source(inner), 67, inner, 9);
  expect(() => matmul([[1, 2]], [[1, 2]])).toThrow("1×2 by 1×2");
});

test("a product of infinities leaves nothing behind for the next job", () => {
  const row = new Array(40).fill(Number.POSITIVE_INFINITY);
  expect(matmul([row], plain.colVector(row))).toEqual([[Number.POSITIVE_INFINITY]]);
  expect(trainAll([[2]], [4], 0.1, 1)).toEqual([[1.6], 0.8]);
});

test("descent matches a loop: on all rows or batches, with any schedule and average", () => {
  fc.assert(
    fc.property(
      sources,
      size(70),
      size(9),
      size(12),
      fc.oneof(fc.constant(0), size(80)),
      fc.nat(),
      (random, n, d, steps, most, from) => {
        const [X, y] = [random.matrix(n, d), random.vector(n)];
        const below = (limit) => Math.floor(Math.abs(random.number()) * limit);
        const batches = Array.from({ length: steps }, () =>
          most ? Array.from({ length: 1 + below(most) }, () => below(n)) : [...X.keys()],
        );
        const stepSize = (t) => 0.08 / (1 + t);
        const queue = [...batches];
        const losses = [];
        const { last, average } = descend(examplesOf(X, y), {
          steps,
          stepSize,
          averageFrom: from % steps,
          batches: most ? { size: most, next: () => queue.shift() } : undefined,
          onLosses: (values, first) => losses.splice(first, 0, ...values),
        });
        const expected = loop(X, y, batches, stepSize);
        const counted = plain.transpose(expected.models.slice(from % steps));
        const mean = counted.map((values) => values.reduce((a, b) => a + b) / values.length);
        expect(
          distance([last.flat(), average.flat(), losses], [expected.models.at(-1), mean, expected.losses]),
        ).toBeLessThan(1e-13);
        expect(queue).toHaveLength(most ? 0 : steps);
      },
    ),
    { numRuns: 400 },
  );
});

test.each([0, 1, 2048, 2049, 5000])("trainAll makes exactly %i updates", (steps) => {
  // With x = 0 only the bias moves, and each update closes the same share of its gap.
  expect(trainAll([[0]], [1], 1e-4, steps)[1]).toBeCloseTo(1 - (1 - 2e-4) ** steps, 12);
});

test("a callback may use the kernels itself", () => {
  const { matrix, vector } = source(5);
  const [X, y] = [matrix(30, 3), vector(30)];
  const stepSize = () => matmul(matrix(200, 50), matrix(50, 2)).length / 2000;
  expect(descend(examplesOf(X, y), { steps: 5, stepSize }).last).toEqual(trainAll(X, y, 0.1, 5));
});

test("divergence throws, naming the step size, however slow it is", () => {
  const [X, y] = [
    [[-1], [1]],
    [1, 5],
  ];
  expect(distance(trainAll(X, y, 0.999), [[2], 3])).toBeLessThan(1e-9);
  for (const [lr, steps] of [
    [1.001, 10],
    [1.5, 1],
    [1.5, 20000],
    [1e308, 1],
    [1e308, 9],
  ]) {
    expect(() => trainAll(X, y, lr, steps)).toThrow(`step size ${lr} is too large`);
  }
  const batches = { size: 1, next: () => [1] };
  expect(() => descend(examplesOf(X, y), { steps: 5, stepSize: 2, batches })).toThrow(DivergenceError);
});

const one = examplesOf([[1]], [1]);
const inBatches = (rows) => descend(one, { steps: 1, stepSize: 0.1, batches: { size: 1, next: () => rows } });

test.each([
  [() => trainAll([[1], [2]], [1]), "2 rows, but y has 1"],
  [() => trainAll([[1], [2, 3]], [1, 2]), "row 1 has length 2"],
  [() => trainAll([[1], [Number.NaN]], [1, 2]), "Row 1"],
  [() => trainAll([[]], [1]), "number of features"],
  [() => trainAll([[1]], [1e200]), "too large to train on"],
  [() => trainAll([[1]], [1], -1), "is -1"],
  [() => trainAll([[1]], [1], 0.1, 2.5), "is 2.5"],
  [() => descend(one, { steps: 3, stepSize: 0.1, averageFrom: 3 }), "cannot start at step 3"],
  [() => inBatches([1]), "names row 1"],
  [() => inBatches([-1]), "names row -1"],
  [() => inBatches([]), "holds 0"],
  [() => inBatches([0, 0]), "holds 2"],
  [() => descend({ ...one, d: 2 ** 29 }, { steps: 1, stepSize: 0.1 }), "up to 4 GiB"],
])("refuses bad input: case %#", (call, message) => {
  expect(call).toThrow(message);
});

test("runs as one bundled file, and compiles nothing until it is called", () => {
  const contents = `import { trainAll } from "../src/tuned/index.ts";
    const { Module } = WebAssembly;
    WebAssembly.Module = function (bytes) { console.log("compiled"); return new Module(bytes); };
    console.log("loaded");
    console.log(trainAll([[2]], [4], 0.1, 1)[1], trainAll([[2]], [2], 0.1, 1)[1]);`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
  });
  const env = { ...process.env, FORCE_COLOR: "0" };
  const output = execFileSync(process.execPath, { input: outputFiles[0].text, cwd: tmpdir(), env, encoding: "utf8" });
  expect(output).toBe("loaded\ncompiled\n0.8 0.4\n");
});
