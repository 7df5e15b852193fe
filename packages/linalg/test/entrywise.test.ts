import { expect, test } from "vitest";
import { add, multiplyEntries, ones, scale, subtract } from "../src/index.ts";

const [A, B] = [[[1, 2, 3]], [[10, 20, 40]]];

test("each operation works entry by entry", () => {
  expect(add(A, B)).toEqual([[11, 22, 43]]);
  expect(subtract(A, B)).toEqual([[-9, -18, -37]]);
  expect(multiplyEntries(A, B)).toEqual([[10, 40, 120]]);
  expect(scale(A, -2)).toEqual([[-2, -4, -6]]);
});

test("the rows of ones are not shared", () => {
  const M = ones(2, 1);
  M[0][0] = 5;
  expect(M).toEqual([[5], [1]]);
});

test.each([
  [() => add(A, ones(3, 1)), "add: the shapes 1×3 and 3×1 differ"],
  [() => subtract(A, [1, 2, 3]), "subtract needs a matrix (a list of rows), but got a vector"],
  [() => multiplyEntries(A, 2), "but got number"],
  [() => scale(A, B), "one number"],
  [() => ones(3), "but got 3 and undefined"],
])("nothing broadcasts: %s", (call, message) => expect(call).toThrow(message));
