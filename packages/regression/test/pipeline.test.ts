import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as R from "../src/index.ts";
import { datasetOf, fit } from "../src/pipeline/index.ts";
import { houses, relativeError, size, source, sources } from "./problems.ts";

const { X, y } = houses(source(1), 500);
const data = datasetOf(X, y, ["lot", "area", "rooms", "year"]);
const best = fit(data);

test.each(["qr", "normal", "batch"])("%s finds the exact fit, in the data's units", (method) => {
  const { model, train } = fit(data, { method });
  expect(relativeError(model, R.fitExact(X, y))).toBeLessThan(1e-10);
  expect(train.mse / R.lossAll(X, y, ...model)).toBeCloseTo(1, 10);
});

test("batch descent takes the plain path step for step, condensed or not, even with dependent columns", () => {
  fc.assert(
    fc.property(sources, size(120, 3), size(200, 1), fc.boolean(), (random, n, steps, dependent) => {
      const { X: sound, y } = houses(random, n);
      const X = dependent ? sound.map((row) => [row[0] + row[1], ...row]) : sound;
      const scaler = R.fitScaler(X);
      const scaled = R.applyScaler(X, scaler);
      const losses = R.lossHistory(scaled, y, 0.01, steps);
      const { model, history } = fit(datasetOf(X, y), { method: "batch", lr: 0.01, steps });
      expect(relativeError(model, R.unscaleModel(...R.trainAll(scaled, y, 0.01, steps), scaler))).toBeLessThan(1e-9);
      expect([history[0].step, history.at(-1).step]).toEqual([0, steps]);
      for (const { step, loss } of history) expect(loss / losses[step]).toBeCloseTo(1, 9);
    }),
  );
});

test.each([
  {},
  { schedule: "linear" },
  { schedule: "exponential", sampling: "replace" },
  { schedule: "constant", average: true },
  { batchSize: 1 },
  { batchSize: 9999 },
])("sgd comes within 0.1 percent of the best RMSE with %j", (options) => {
  expect(fit(data, { method: "sgd", ...options }).train.rmse / best.train.rmse).toBeLessThan(1.001);
});

test("averaging removes the noise of a constant step", () => {
  const excess = (average) => fit(data, { method: "sgd", schedule: "constant", average }).train.mse - best.train.mse;
  expect(excess(true)).toBeLessThan(excess(false) / 50);
});

test("the default step size is stable on near-copies of a column and on far-out rows", () => {
  const { matrix } = source(3);
  const X = matrix(400, 30).map((row, i) => [...row.map((x) => row[0] + x / 100), i === 7 ? 1 : 0]);
  const hard = datasetOf(
    X,
    X.map((row) => 3 * row[1] + row[30]),
  );
  for (const options of [{ method: "batch" }, { method: "sgd" }, { method: "sgd", batchSize: 1 }]) {
    expect(fit(hard, options).train.r2).toBeGreaterThan(0.999);
  }
});

test("the seed fixes the result, and test rows have no part in the model", () => {
  const options = { method: "sgd", steps: 50, testFraction: 0.2, seed: "a" };
  const result = fit(data, options);
  expect(fit(data, options)).toEqual(result);
  expect(fit(data, { ...options, seed: "b" }).split).not.toEqual(result.split);
  const held = [...result.split.test];
  const changed = X.map((row, i) => (held.includes(i) ? row.map((x) => x * 9) : row));
  expect(fit(datasetOf(changed, y), options).model).toEqual(result.model);
  const loss = R.lossAll(
    held.map((i) => X[i]),
    held.map((i) => y[i]),
    ...result.model,
  );
  expect([result.train.rows, result.test.rows]).toEqual([400, 100]);
  expect(result.test.mse / loss).toBeCloseTo(1, 10);
});

test("failures name their cause", () => {
  for (const method of ["batch", "sgd"]) expect(() => fit(data, { method, lr: 3 })).toThrow("step size 3 ");
  const twin = (gap) =>
    datasetOf(
      X.map(([a, b]) => [a, a + gap * b]),
      y,
      ["a", "b"],
    );
  for (const method of ["qr", "normal"]) expect(() => fit(twin(0), { method })).toThrow("b is a multiple of a");
  expect(() => fit(twin(1e-8), { method: "normal" })).toThrow("QR can fit them");
  expect(() => fit(datasetOf(X, [1]), { method: "normal" })).toThrow("500 rows, but y has 1");
  expect(() => fit(data, { method: "sgd", sampling: "replace", batchSize: 1e12 })).toThrow("up to 1000000 rows");
  expect(() => fit(data, { method: "newton" })).toThrow("no method named newton");
});

test("the plain operations bring in nothing but the plain matrix library, and vanish when unused", () => {
  const bundle = (contents) =>
    buildSync({
      stdin: { contents, resolveDir: import.meta.dirname },
      bundle: true,
      write: false,
      format: "esm",
      metafile: true,
      ignoreAnnotations: true,
      minify: true,
    });
  const inputs = Object.keys(bundle('export * from "../src/index.ts"').metafile.inputs);
  expect(inputs.filter((path) => /node_modules|tuned|dist/.test(path))).toEqual([]);
  expect(bundle('import "../src/index.ts"').outputFiles[0].text).toBe("");
});
