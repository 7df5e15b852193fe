import fc from "fast-check";
import { expect, test } from "vitest";
import { chartLines } from "../src/terminal/demo.ts";

const style = { color: false, width: 80, command: "grade" };
const draw = (points, { joined, ...y }) =>
  chartLines(
    { title: "T", x: { label: "x" }, y: { label: "y", ...y }, series: [{ label: "s", mark: "@", points, joined }] },
    style,
  );

test("each point stands level with its value and above its place", () => {
  const lines = draw(
    [
      [0, 1],
      [10, 100],
      [20, 10],
      [30, 1000],
    ],
    { log: true },
  );
  const axis = lines.findIndex((line) => line.includes("└"));
  const ticks = [...lines[axis].matchAll(/┬/g)].map(({ index }) => index);
  expect(lines[axis + 1].trim().split(/ +/)).toEqual(["0", "10", "20", "30"]);
  const columns = [1, 100, 10, 1000].map((y) => lines.find((line) => line.trim().startsWith(`${y}┤`)).indexOf("@"));
  expect(columns).toEqual(ticks);
});

test("any numbers at all give a chart that fits", () => {
  const points = fc.array(fc.tuple(fc.double(), fc.double()));
  const property = fc.property(points, fc.boolean(), fc.boolean(), (points, log, joined) => {
    const lines = draw(points, { log, joined });
    expect(lines.filter((line) => line.length > style.width || /NaN|undefined/.test(line))).toEqual([]);
    expect(lines.length).toBeLessThan(26);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
