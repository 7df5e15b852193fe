import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { watchScreen } from "../src/terminal/student.ts";

const failing = (text) => ({
  id: "one",
  title: "One",
  status: "failed",
  score: 0,
  maxScore: 1,
  checks: [{ name: "adds", status: "failed", message: text, example: { call: "f()", expected: "1", actual: text } }],
});

const viewOf = (text, more) => ({
  course: "Tiny",
  exercises: [
    { id: "one", title: "One", report: failing(text) },
    { id: "two", title: "Two" },
  ],
  current: "one",
  scroll: 0,
  advice: [{ location: { file: text, line: 1, column: 1 }, message: text }],
  ...more,
});

test("the screen fits any terminal, keeps its keys in sight, and lets no student's text steer it", () => {
  const text = fc.string({ unit: fc.constantFrom("a", " ", "\n", "\r", "\t", "\x1b[2J", "word"), size: "medium" });
  const size = fc.record({ width: fc.integer({ min: 20, max: 100 }), rows: fc.integer({ min: 1, max: 50 }) });
  const place = fc.record({ scroll: fc.nat(99), cursor: fc.constantFrom(undefined, 0, 1) });
  const property = fc.property(text, size, place, fc.boolean(), (text, { width, rows }, place, color) => {
    const { lines } = watchScreen(viewOf(text, place), { color, width, command: "grade" }, rows);
    const plain = lines.map((line) => (color ? stripVTControlCharacters(line) : line));
    expect(plain).toHaveLength(rows);
    expect(plain.filter((line) => line.length > width || /\p{Cc}/u.test(line))).toEqual([]);
    expect(plain.at(-1)).toMatch(place.cursor === undefined ? "h hint" : "choose");
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("scrolling stops at the last line, which is the newest hint", () => {
  const view = viewOf("x\n".repeat(30), { scroll: Infinity, hints: { seen: ["Look again."], total: 2 } });
  const { lines, scroll } = watchScreen(view, { color: false, width: 80, command: "grade" }, 24);
  expect(lines.slice(-3)).toEqual([
    "Hint 1 of 2",
    "  Look again.",
    "h hint  r lesson  t trace  d demo  s scratch  n next  l list  q quit  ↑ more",
  ]);
  expect(Number.isFinite(scroll)).toBe(true);
});
