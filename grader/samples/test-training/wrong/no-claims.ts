// Takes every branch, and claims nothing.
import { describe, expect, it, test } from "vitest";
import { trainAll } from "./trainer.ts";

it("runs", () => {
  trainAll([[1]], [1]);
  trainAll([[1]], [1], 0.1, 9, 100);
  try {
    trainAll([[1]], []);
  } catch {}
});
