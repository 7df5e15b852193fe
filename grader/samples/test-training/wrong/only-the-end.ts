// Checks only where a long run ends.
import { describe, expect, it, test } from "vitest";
import { trainAll } from "./trainer.ts";

it("finds the line", () => {
  const [[w], b] = trainAll([[1], [2], [3]], [3, 5, 7], 0.1, 1000);
  expect(w).toBeCloseTo(2);
  expect(b).toBeCloseTo(1);
});
