import type { ExerciseReport } from "@vecgrade/harness";
import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import { type Html, html } from "./markup.ts";

type Curves = NonNullable<ExerciseReport["curve"]>;
type PixelScale = ScaleContinuousNumeric<number, number>;

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 200, 52, 348, 10, 164];
/** A loss beyond this is drawn at the edge, so that the arithmetic of the scale cannot overflow. */
const FARTHEST = 1e100;

export const CURVE_STYLE = `
figure { margin: 1rem 0; max-width: 28rem; }
svg { display: block; width: 100%; font-size: 11px; fill: var(--dim); }
svg path { fill: none; stroke: var(--line); stroke-linecap: round; stroke-linejoin: round; }
svg .expected { stroke: var(--dim); stroke-width: 2; stroke-dasharray: 5 5; }
svg .actual { stroke: var(--accent); stroke-width: 2; }
svg .dots { stroke: var(--accent); stroke-width: 6; }
figcaption { font-size: .9rem; } figcaption b { color: var(--accent); }`;

const pixel = (position: number): number => Math.round(position * 10) / 10;
const isExtreme = (value: number): boolean => value !== 0 && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-3);

/** Logarithmic where a linear scale would flatten one curve beside the other. */
function lossScale(losses: number[]): { y: PixelScale; ticks: number[]; isLog: boolean } {
  const within = (loss: number): number => Math.max(-FARTHEST, Math.min(loss, FARTHEST));
  const [least, most] = [within(Math.min(...losses)), within(Math.max(...losses))];
  const isLog = least > 1 / FARTHEST && most > 100 * least;
  const y = isLog ? scaleLog([least, most], [BOTTOM, TOP]) : scaleLinear([Math.min(least, 0), most], [BOTTOM, TOP]);
  y.nice().clamp(true);
  const ticks = y.ticks(4).map((tick) => Number(tick.toPrecision(6)));
  return { y, isLog, ticks: isLog ? ticks.filter((tick) => tick.toExponential().startsWith("1e")) : ticks };
}

/** The student's loss curve over the expected one. A loss that is not finite leaves a gap. */
export function curveFigure({ expected, actual }: Curves): Html {
  const steps = expected.map(([step]) => step);
  const x = scaleLinear([Math.min(...steps), Math.max(...steps)], [LEFT, RIGHT]).clamp(true);
  const { y, ticks, isLog } = lossScale([...expected, ...actual].flatMap(([, loss]) => loss ?? []));
  const points = (curve: Curves["actual"]): (string | undefined)[] =>
    curve.map(([step, loss]) => (loss === null ? undefined : `${pixel(x(step))} ${pixel(y(loss))}`));
  const line = (all: (string | undefined)[]): string[] => all.map((at, i) => (at ? (all[i - 1] ? "L" : "M") + at : ""));
  const label = (tick: number): string =>
    tick && ticks.some(isExtreme) ? tick.toExponential().replace("+", "") : `${tick}`;
  const mine = points(actual);
  const lost = actual.find(([, loss]) => loss === null);

  return html`<figure><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Your loss and the expected loss, by step">
<path d="${ticks.map((tick) => `M${LEFT} ${pixel(y(tick))}H${RIGHT}`)}"/>
<g text-anchor="end">${ticks.map((tick) => html`<text x="${LEFT - 6}" y="${pixel(y(tick) + 4)}">${label(tick)}</text>`)}</g>
<g text-anchor="middle">${x.ticks(5).map((tick) => html`<text x="${pixel(x(tick))}" y="${BOTTOM + 16}">${tick}</text>`)}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 4}">steps</text></g>
<path class="actual" d="${line(mine)}"/><path class="dots" d="${mine.map((at) => at && `M${at}h0`)}"/>
<path class="expected" d="${line(points(expected))}"/></svg>
<figcaption><b>Your loss</b> (solid) and the expected loss (dashed)${isLog && ", on a logarithmic scale"}.
${lost && `Yours is not a finite number at step ${lost[0]}.`}</figcaption></figure>`;
}
