import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DISGUISES } from "../bench/similarity/disguises.ts";
import { independentAnswers } from "../bench/similarity/independent.ts";
import { independentSamples, plant, tally, writeClass } from "../bench/similarity/planted.ts";
import { folderOf, root, runGrade } from "./run-grade.ts";

const samples = independentSamples(root);
const disguise = DISGUISES["also reordered and padded"];

function compare(planted) {
  const folder = folderOf({});
  writeClass(join(folder, "class"), planted);
  const { stdout, status } = runGrade(["similarity", join(folder, "class"), "--out", folder, "--json"]);
  expect(status).toBe(0);
  const listing = JSON.parse(stdout);
  return { ...tally(planted, listing), listing, page: readFileSync(join(folder, "similarity.html"), "utf8") };
}

test("most disguised copies of the longer samples are found, and no innocent pair is listed", () => {
  const { planted, found, innocent, listing, page } = compare(plant(samples, (all) => all.length >> 1, disguise));
  expect(planted).toBeGreaterThan(20);
  expect(found / planted).toBeGreaterThan(0.8);
  expect(innocent).toBe(0);
  expect(listing.exercises.find(({ id }) => id === "loss-dot-product").status).toBe("too-short");
  expect(page).toContain("<mark ");
  expect(listing.groups).toEqual([]);
});

test("two hundred students who choose among the same idioms make no pair, while a copy among them does", () => {
  const answers = [samples["fold-bias"][0], ...independentAnswers(200, 7)];
  expect(compare(plant({ "fold-bias": answers }, () => 1, disguise))).toMatchObject({
    found: 1,
    innocent: 0,
    listing: { groups: [] },
  });
});
