import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { LossPoint } from "../pipeline/descent.ts";
import { rowIndices } from "../stochastic.ts";

export type Dot = { x: number; y: number; test: boolean };

export const COLOURS = { train: "#2f6fc1", test: "#d9661f" };

const GUIDE = { stroke: "currentColor", strokeDasharray: "4 3" };

/** Dots for the rows, with a dashed guide where `guide` says that a perfect model would put them. */
export function scatter(points: Dot[], xLabel: string, yLabel: string, guide?: "diagonal" | "zero"): string {
  const xs = points.map(({ x }) => x);
  const diagonal = [Math.min(...xs), Math.max(...xs)].map((end) => [end, end]);
  const dots = (kind: keyof typeof COLOURS): Plot.Markish =>
    Plot.dot(
      points.filter(({ test }) => test === (kind === "test")),
      { x: "x", y: "y", r: 2.2, fill: COLOURS[kind], fillOpacity: 0.55 },
    );
  return svg({ label: xLabel }, { label: yLabel }, [
    dots("train"),
    dots("test"),
    guide === "zero" ? Plot.ruleY([0], GUIDE) : null,
    guide === "diagonal" ? Plot.line(diagonal, GUIDE) : null,
  ]);
}

/** The loss by step, on logarithmic scales, with a dashed line at `floor` if there is one. */
export function lossChart(history: LossPoint[], floor?: number): string {
  const losses = [...history.map(({ loss }) => loss), ...(floor === undefined ? [] : [floor])];
  const wide = Math.min(...losses) > 0 && Math.max(...losses) > 10 * Math.min(...losses);
  const steps = history[history.length - 1].step;
  const ticks = [0, ...Array.from(String(steps), (_, power) => 10 ** power)].filter((tick) => tick <= steps);
  return svg({ label: "step", type: "symlog", ticks }, { label: "mean squared error", type: wide ? "log" : "linear" }, [
    Plot.line(history, { x: "step", y: "loss", stroke: COLOURS.train, strokeWidth: 2 }),
    floor === undefined ? null : Plot.ruleY([floor], GUIDE),
  ]);
}

function svg(x: Plot.ScaleOptions, y: Plot.ScaleOptions, marks: Plot.Markish[]): string {
  const shared = { grid: true, ticks: 5, tickFormat: tickLabel, inset: 6 };
  return Plot.plot({
    document: parseHTML("<html></html>").document,
    width: 360,
    height: 270,
    marginLeft: 52,
    marginBottom: 36,
    x: { ...shared, ...x },
    y: { ...shared, ...y, ...(y.type === "log" && { tickFormat: "~e" }) },
    marks,
  }).outerHTML;
}

function tickLabel(value: number): string {
  const size = Math.abs(value);
  const notation = size >= 1e15 || (size > 0 && size < 1e-4) ? "scientific" : size >= 1e4 ? "compact" : "standard";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: 6, useGrouping: false });
}

const MOST_POINTS = 1000;
export const WORST_ROWS = 50;

/** The least and the greatest value. */
export const rangeOf = (values: Float64Array): number[] =>
  [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));

/** The rows with the largest residuals, of either sign. */
function worst(residuals: Float64Array): Int32Array {
  const sizes = residuals.map(Math.abs);
  const bar = sizes.toSorted()[sizes.length - WORST_ROWS];
  const rows = rowIndices(sizes.length).filter((i) => sizes[i] >= bar);
  return rows.sort((a, b) => sizes[b] - sizes[a]).subarray(0, WORST_ROWS);
}

/** The rows to draw, in order. An even sample alone would miss the outliers, which are what one looks at a chart for. */
export function chartedRows(residuals: Float64Array, axes: Float64Array[]): Int32Array {
  const n = residuals.length;
  if (n <= MOST_POINTS) return rowIndices(n);
  const ends = [residuals, ...axes].flatMap((values) => rangeOf(values).map((end) => values.indexOf(end)));
  const rows = new Set([...worst(residuals), ...ends]);
  const spare = MOST_POINTS - rows.size;
  for (let k = 0; k < spare; k++) rows.add(Math.floor((k * n) / spare));
  return Int32Array.from(rows).sort();
}
