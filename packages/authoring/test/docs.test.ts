import { expect, test } from "vitest";
import { folderOf, read, runGrade, writeFiles } from "../../../test/run-grade.ts";
import { makeStub } from "../src/stubs/make-stub.ts";
import { edit, readIn } from "./words-course.ts";

function blocksUnder(heading, page = "staff") {
  const section = read(`docs/${page}.md`)
    .split(/^## /m)
    .find((part) => part.startsWith(heading));
  const blocks = section.matchAll(/^```(\w+)(?: title="(.*)")?\n([\s\S]*?)^```$/gm);
  return [...blocks].map(([, language, title, code]) => ({ language, title, code }));
}

const sideOf = (diff, dropped) => diff.replace(dropped, "").replace(/^./gm, "");

/** Does what the blocks say in an empty course. Each must print what the page shows, and the last verify. */
function follow(blocks) {
  const root = folderOf({ "grader/course.ts": 'export default { title: "T", seed: "s", library: [], units: [] };' });
  let last = { stdout: "", status: -1 };
  for (const { language, title, code } of blocks) {
    if (language === "sh") for (const line of code.trim().split("\n")) last = runGrade(line.split(" ").slice(1), root);
    else if (language === "text") expect(last.stdout).toBe(code);
    else if (language === "diff") edit(root, title, sideOf(code, /^\+.*\n/gm), sideOf(code, /^-.*\n/gm));
    else if (title.endsWith(", as written")) expect(readIn(root, title.split(",")[0])).toBe(code);
    else writeFiles(root, { [title]: code });
  }
  expect(last).toMatchObject({ status: 0, stdout: expect.stringContaining("1 of 1 exercise verified") });
}

test("the walk-through of a first exercise can be followed, in 40 lines of code", () => {
  const blocks = blocksUnder("Walk-through");
  follow(blocks);
  const code = blocks.filter(({ language }) => language === "ts").flatMap(({ code }) => code.trim().split("\n"));
  expect(code.length).toBeLessThanOrEqual(40);
});

test.each([
  ["Walk-through: a class", "staff"],
  ["Walk-through: adopting a suite", "staff"],
  ["Walk-through: a spelling checker", "files"],
])("%s can be followed", (heading, page) => follow(blocksUnder(heading, page)));

test("the page's marked solution gives the page's stub", () => {
  const [solution, stub] = blocksUnder("Stubs");
  expect(makeStub("solutions/mean.ts", solution.code)).toBe(stub.code);
});
