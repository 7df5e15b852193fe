import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { appendToReview, commentsOf, loadReview, rubricMarksOf } from "../src/store/review-log.ts";

const results = () => folderOf({ ".vecgrade/": "" });
const logIn = (out) => join(out, ".vecgrade/review.json-seq");
const under = (...ids) => ({ attempts: ids.map((id) => ({ person: { id } })) });
const mark = (student, column, score) => ({ marks: [{ student, column, score, outOf: 5, madeOn: ["first"] }] });
const comment = (id, text) => ({ comments: [{ id, student: "ann", attempt: "first", text }] });
const texts = (out) => commentsOf(loadReview(out), under("ann")).map(({ text }) => text);

test("the latest mark counts, under whichever of the student's ids, and one with no score takes it away", () => {
  const out = results();
  const changes = [mark("0429", "style", 1), mark("ann", "style", 2), mark("0429", "style", 0), mark("bo", "style", 5)];
  for (const change of [...changes, mark("ann", "tests", 4), mark("0429", "tests")]) appendToReview(out, change);
  expect(rubricMarksOf(loadReview(out), under("0429", "ann"))).toMatchObject([{ column: "style", score: 0 }]);
});

test("a record that is cut short at any byte spoils neither those before it nor those after", () => {
  const anyText = fc.string({ unit: fc.constantFrom("a", "é", "😀", "\n", "\x1e", '"', "\\"), minLength: 1 });
  const property = fc.property(anyText, fc.nat(), (text, cut) => {
    const out = results();
    appendToReview(out, comment("1", text));
    const record = readFileSync(logIn(out));
    appendFileSync(logIn(out), record.subarray(0, cut % record.length));
    appendToReview(out, comment("2", "after"));
    expect(texts(out)).toEqual([text, "after"]);
  });
  fc.assert(property, { seed: 16, numRuns: 30 });
});

test("a damaged record is named, and not passed over", () => {
  const out = results();
  appendToReview(out, comment("1", "kept"));
  writeFileSync(logIn(out), readFileSync(logIn(out), "utf8").replace('"kept"', "kept"));
  expect(() => loadReview(out)).toThrow(/Record 1 of .* is damaged/);
});
