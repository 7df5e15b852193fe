import fc from "fast-check";
import { expect, test } from "vitest";
import { matmul, transpose } from "../src/index.ts";
import { mergeTriangles, momentsOf, triangleOf } from "../src/tuned/index.ts";
import { size, sources } from "./random.ts";

const blockOf = (A) => ({ entries: Float64Array.from(transpose(A).flat()), width: A[0].length });

/** R in the data's own units. */
const rowsOf = ({ entries, width, scales }) =>
  Array.from(scales, (_, i) => Array.from(scales, (scale, j) => entries[j * width + i] / scale));

test("a triangle has the dot products of its rows, for any shape, units and split, even with dependent columns", () => {
  fc.assert(
    fc.property(sources, size(300), size(300), size(11), ({ matrix, vector }, top, bottom, width) => {
      const [upper, lower] = [top, bottom].map((rows) => {
        const units = vector(width).map((x) => 10 ** (20 * x));
        return matrix(rows, width).map((row) => [...row.map((x, j) => x * units[j]), 0, row[0] * units[0]]);
      });
      const A = [...upper, ...lower];
      const gram = matmul(transpose(A), A);
      const merged = mergeTriangles(triangleOf(blockOf(upper)), triangleOf(blockOf(lower)));
      for (const R of [triangleOf(blockOf(A)), merged].map(rowsOf)) {
        expect(R.flatMap((row, i) => row.slice(0, i)).filter((x) => x !== 0)).toEqual([]);
        const wrong = matmul(transpose(R), R).flatMap((row, i) =>
          row.filter((x, j) => !(Math.abs(x - gram[i][j]) <= 1e-13 * Math.sqrt(gram[i][i] * gram[j][j]))),
        );
        expect(wrong).toEqual([]);
      }
    }),
  );
});

test("a value that is not finite shows in its column's scale, wherever it stands", () => {
  for (const bad of [Number.NaN, Number.NEGATIVE_INFINITY]) {
    for (let row = 0; row < 5; row++) {
      const entries = new Float64Array(15).fill(-Number.MAX_VALUE).fill(bad, 5 + row, 6 + row);
      expect(Array.from(triangleOf({ entries, width: 3 }).scales, Number.isNaN)).toEqual([false, true, false]);
    }
  }
});

test("the moments have twice the digits of a float64, against whole-number arithmetic", () => {
  const whole = (x) => BigInt(Math.round(x));
  const sum = (terms) => terms.reduce((a, b) => a + b, 0n);
  const abs = (x) => (x < 0n ? -x : x);
  fc.assert(
    fc.property(sources, size(270), size(6), ({ matrix, vector }, n, d) => {
      const rows = matrix(n, d + 1).map((row) => row.map((x, j) => Math.round(x * 2 ** (j < d ? 60 : 180))));
      const [x, rests] = [120, 60].map((bits) => Float64Array.from(vector(d), (v) => Math.round(v * 2 ** bits)));
      const found = momentsOf(blockOf(rows), new Float64Array(d + 1).fill(1), x, rests);
      const errors = rows.map(
        (row) => whole(row[d]) - sum(Array.from(x, (v, j) => whole(row[j]) * (whole(v) + whole(rests[j])))),
      );
      for (let j = 0; j < d; j++) {
        const exact = sum(rows.map((row, i) => whole(row[j]) * errors[i]));
        expect(abs(sum(Array.from(found.subarray(4 * j, 4 * j + 4), whole)) - exact) >> (240n - 94n)).toBe(0n);
      }
    }),
  );
});

test("shapes that would lead a kernel astray are refused", () => {
  const [one, two] = [1, 2].map((length) => new Float64Array(length));
  expect(() => triangleOf({ entries: new Float64Array(5), width: 2 })).toThrow("5 entries do not make 2 columns");
  expect(() => momentsOf({ entries: two, width: 2 }, two, two, one)).toThrow("2 scales and 1 unknowns");
  expect(() => mergeTriangles(triangleOf(blockOf([[1]])), triangleOf(blockOf([[1, 2]])))).toThrow("widths 1 and 2");
});
