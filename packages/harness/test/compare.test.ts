import { Opaque } from "@vecgrade/sandbox";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, show } from "../src/index.ts";

const kindOf = (actual, expected, tolerance) => compare(actual, expected, tolerance).difference?.kind;
const finite = fc.double({ min: -1e12, max: 1e12, noNaN: true });
const matrix = fc.array(fc.array(finite, { minLength: 1 }), { minLength: 1 });
const holds = (property) => fc.assert(property, { seed: 3, numRuns: 300 });

test.each([
  [-0, 0, undefined],
  [3e-16, 0, undefined],
  [1e12 + 1, 1e12, undefined],
  [1.000001, 1, "value"],
  [Number.NaN, 1, "not-finite"],
  [1, Number.POSITIVE_INFINITY, "value"],
  [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY, "not-finite"],
  ["1", 1, "shape"],
  [null, 0, "shape"],
  [[[1]], [1], "shape"],
  [{ 0: 1, length: 1 }, [1], "shape"],
  [{ a: 1, extra: 2 }, { a: 1 }, "extra-field"],
  [{ mapEntries: [] }, new Map(), "shape"],
  [{}, { a: undefined, b: 1 }, "shape"],
  [new Set([2, 1]), new Set([1, 2]), undefined],
  [new Map([["a", 1]]), new Map([["a", 2]]), "value"],
  [new Opaque("a promise"), new Opaque("a promise"), "shape"],
])("%o against %o differs by %s", (actual, expected, kind) => {
  expect(kindOf(actual, expected)).toBe(kind);
});

test("shape is reported before finiteness, and finiteness before value", () => {
  expect(compare([9, Number.NaN, [1]], [1, 2, 3]).difference).toMatchObject({ kind: "shape", path: "[2]" });
  expect(compare({ w: [9, Number.NaN] }, { w: [1, 2] }).difference).toMatchObject({
    kind: "not-finite",
    path: ".w[1]",
  });
});

test("any value equals its copy, and the code that is printed for it", () => {
  holds(
    fc.property(fc.anything({ withMap: true, withSet: true, key: fc.stringMatching(/^[a-z ]{0,4}$/) }), (value) => {
      expect(kindOf(structuredClone(value), value)).toBeUndefined();
      expect(kindOf(new Function(`return ${show(value)}`)(), value)).toBeUndefined();
    }),
  );
});

test("rounding error passes, and one wrong entry is found where it is", () => {
  holds(
    fc.property(matrix, fc.nat(), fc.nat(), fc.boolean(), (expected, row, column, useNaN) => {
      const actual = expected.map((entries) => entries.map((x) => x * (1 + 1e-13)));
      expect(kindOf(actual, expected)).toBeUndefined();
      const i = row % actual.length;
      const j = column % actual[i].length;
      actual[i][j] = useNaN ? Number.NaN : actual[i][j] + 1e-6 * (1 + Math.abs(actual[i][j]));
      expect(compare(actual, expected).difference?.path).toBe(`[${i}][${j}]`);
    }),
  );
});
