import { scaleLinear, scaleLog } from "d3-scale";
import { plot } from "simple-ascii-chart";
import { oneLine } from "../inert.ts";
import { colorsOf, type Style } from "./style.ts";

type Point = [x: number, y: number];

interface Axis {
  label: string;
  log?: boolean;
  /** The default is the range of the points. */
  range?: [number, number];
}

interface Series {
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
  const [across, up] = [scaleOf(x, all, 0), scaleOf(y, all, 1)];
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

interface AxisScale {
  /** How far along the axis a value lies, from 0 to 1. */
  share(value: number): number;
  /** The shares of the round values. */
  ticks: number[];
  labelNear(share: number): string;
}

const TICKS = 4;
/** No line on a chart is longer than this many cells. */
const LONGEST_LINE = 400;

function scaleOf({ log, range }: Axis, points: Point[], coordinate: 0 | 1): AxisScale {
  const values = points.map((point) => point[coordinate]);
  const usable = values.filter((value) => Math.abs(value) < 1e300 && (!log || value > 1e-300)).sort((a, b) => a - b);
  const [low = 1, high = 1] = range ?? [usable[0], usable.at(-1)];
  // Across a narrower range than this, every label would read the same.
  const isWide = high - low > 1e-3 * Math.abs(high) + 1e-300;
  const margin = Math.max(1, Math.abs(low) / 10);
  const domain = isWide ? [low, high] : log ? [low / 10, low * 10] : [low - margin, low + margin];
  const scale = (log ? scaleLog() : scaleLinear()).domain(domain);
  const named = scale.tickFormat(TICKS);
  const round = scale.ticks(TICKS).filter((tick) => named(tick) !== "");
  const distance = (tick: number, share: number): number => Math.abs(scale(tick) - share);
  return {
    share: (value) => scale(value) ?? Number.NaN,
    ticks: round.map((tick) => scale(tick)),
    labelNear(share): string {
      const [nearest = low] = round.toSorted((a, b) => distance(a, share) - distance(b, share));
      const size = Math.abs(nearest);
      const rounded = Number(nearest.toPrecision(5));
      return size >= 1e7 || (size > 0 && size < 1e-4) ? rounded.toExponential() : String(rounded);
    },
  };
}

/** The points, with others a cell apart on the straight lines between them. */
function traced(points: Point[]): Point[] {
  return points.flatMap(([x, y], i) => {
    const [toX, toY] = points[i + 1] ?? [x, y];
    const length = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y)));
    if (!(length > 1)) return [[x, y]];
    const along = (_: unknown, k: number): Point => [x + ((toX - x) * k) / length, y + ((toY - y) * k) / length];
    return Array.from({ length: Math.min(length, LONGEST_LINE) }, along);
  });
}
