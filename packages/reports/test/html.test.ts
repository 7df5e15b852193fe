import { reportOf } from "@vecgrade/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { html, htmlReport } from "../src/html/index.ts";
import { scoreLine } from "../src/wording.ts";
import { exerciseWith, failedCheck } from "./reports.ts";

const pageOf = (check, more = {}) => htmlReport(reportOf("Course", [exerciseWith([failedCheck(check)], more)]));

test("the template escapes strings, keeps its own markup, and draws 0 but not false", () => {
  const drawn = html`<p title="${'"'}">${["<", html`<br>`, 0, false, undefined]}</p>`;
  expect(drawn.markup).toBe('<p title="&quot;">&lt;<br>0</p>');
});

test("only the cells that differ are marked", () => {
  const cells = { expected: [["1", "2"]], actual: [["1", "5"]], differs: [[false, true]] };
  const page = pageOf({ example: { practice: false, call: "f();", expected: "[1, 2]", actual: "[1, 5]", cells } });
  expect(page.match(/<mark>.*?<\/mark>/g)).toEqual(["<mark>2</mark>", "<mark>5</mark>"]);
});

test("any losses are drawn inside the chart, and one that is not finite is named", () => {
  const loss = fc.option(fc.double({ noNaN: true, noDefaultInfinity: true }));
  const curve = (losses) => losses.map((loss, step) => [step, loss]);
  fc.assert(
    fc.property(fc.tuple(loss, loss, loss), (losses) => {
      const page = pageOf({}, { curve: { expected: curve([9, 4, 1]), actual: curve(losses) } });
      const heights = [...page.matchAll(/M\S+ ([^h\s]+)h0/g)].map(([, y]) => Number(y));
      expect(heights.filter((y) => y >= 10 && y <= 164)).toHaveLength(losses.filter((loss) => loss !== null).length);
      expect(page.includes("not a finite number")).toBe(losses.includes(null));
      expect(page).not.toMatch(/NaN|Infinity/);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("the percentage beside a mark in hundredths is rounded down, and never past a whole number", () => {
  for (const maxScore of [1, 5, 10, 20, 37]) {
    for (let hundredths = 0; hundredths <= 100 * maxScore; hundredths++) {
      const score = hundredths / 100;
      expect(scoreLine({ score, maxScore })).toBe(`${score}/${maxScore} (${Math.floor(hundredths / maxScore)}%)`);
    }
  }
});
