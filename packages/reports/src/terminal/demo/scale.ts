import { scaleLinear, scaleLog } from "d3-scale";

export type Point = [x: number, y: number];

export interface Axis {
  label: string;
  log?: boolean;
  /** The default is the range of the points. */
  range?: [number, number];
}

export interface Scale {
  /** How far along the axis a value lies, from 0 to 1. */
  share(value: number): number;
  /** The shares of the round values. */
  ticks: number[];
  labelNear(share: number): string;
}

const TICKS = 4;
/** No line on a chart is longer than this many cells. */
const LONGEST_LINE = 400;

export function scaleOf({ log, range }: Axis, values: number[]): Scale {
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
export function traced(points: Point[]): Point[] {
  return points.flatMap(([x, y], i) => {
    const [toX, toY] = points[i + 1] ?? [x, y];
    const length = Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y)));
    if (!(length > 1)) return [[x, y]];
    const along = (_: unknown, k: number): Point => [x + ((toX - x) * k) / length, y + ((toY - y) * k) / length];
    return Array.from({ length: Math.min(length, LONGEST_LINE) }, along);
  });
}
