// The task is in README.md, beside this file.
import { describe, expect, it } from "vitest";
import { trainAll } from "./trainer.ts";

describe("trainer.ts", () => {
  it.todo("write your tests here");
});
