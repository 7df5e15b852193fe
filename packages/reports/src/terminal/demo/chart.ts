import { plot } from "simple-ascii-chart";
import { oneLine } from "../../inert.ts";
import { colorsOf, type Style } from "../style.ts";
import { type Axis, type Point, scaleOf, traced } from "./scale.ts";

export interface Series {
  label: string;
  /** The one character that it is drawn with. */
  mark: string;
  points: Point[];
  /** Draw the lines between the points too. */
  joined?: boolean;
  /** Draw it dimly, as a background. */
  faint?: boolean;
}

export interface Chart {
  title: string;
  x: Axis;
  y: Axis;
  /** Later ones are drawn over earlier ones. */
  series: Series[];
}

const HEIGHT = 17;
const MOST_WIDTH = 72;
/** For the labels of the y axis. */
const MARGIN = 14;
const COLORS = ["cyan", "yellow", "magenta", "green", "red", "blue"] as const;

/** A chart in characters. Points that are not finite, or lie outside an axis's range, are left out. */
export function chartLines({ title, x, y, series }: Chart, style: Style): string[] {
  const colors = colorsOf(style);
  const all = series.flatMap(({ points }) => points);
  const across = scaleOf(
    x,
    all.map((point) => point[0]),
  );
  const up = scaleOf(
    y,
    all.map((point) => point[1]),
  );
  const width = Math.max(20, Math.min(MOST_WIDTH, style.width - MARGIN));

  const bright = series.filter(({ faint }) => !faint);
  const marks = series.map((each) =>
    colors[each.faint ? "dim" : COLORS[bright.indexOf(each) % COLORS.length]](each.mark),
  );
  const cells = new Map<string, string>();
  series.forEach(({ points, joined }, i) => {
    const placed = points.map(([px, py]): Point => [across.share(px) * (width - 1), up.share(py) * (HEIGHT - 1)]);
    for (const point of joined ? traced(placed) : placed) cells.set(point.map(Math.round).join(), marks[i]);
  });

  // Every cell is handed over, so that the axes span their whole range whatever is drawn.
  const grid = Array.from({ length: width * HEIGHT }, (_, i): Point => [i % width, Math.floor(i / width)]);
  const drawing = plot(grid, {
    width,
    height: HEIGHT,
    customXAxisTicks: across.ticks.map((share) => Math.round(share * (width - 1))),
    customYAxisTicks: up.ticks.map((share) => Math.round(share * (HEIGHT - 1))),
    formatter: (cell, { axis }) =>
      axis === "x" ? across.labelNear(cell / (width - 1)) : up.labelNear(cell / (HEIGHT - 1)),
    lineFormatter: ({ x, y, plotX, plotY }) => ({ x: plotX, y: plotY, symbol: cells.get(`${x},${y}`) ?? " " }),
  });
  const caption = ({ label, log }: Axis): string => colors.dim(oneLine(label) + (log ? " (log scale)" : ""));
  return [
    colors.bold(oneLine(title)),
    caption(y),
    ...drawing
      .split("\n")
      .map((line) => line.trimEnd())
      .filter(Boolean),
    " ".repeat(Math.floor(width / 2)) + caption(x),
    ...series.map(({ label }, i) => `  ${marks[i]} ${oneLine(label)}`),
  ];
}
