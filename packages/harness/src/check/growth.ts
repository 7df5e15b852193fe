// Judges how an answer's cost grows with n, beside how the solution's does.
import { Allowance, type Location } from "@vecgrade/sandbox";
import { CourseError } from "../course/course-error.ts";
import type { Shortfall } from "../report/totals.ts";
import { FAILURES, wordFault } from "../report/wording.ts";
import type { Work } from "./baseline.ts";
import { type CheckContext, isFailure, ranOutOfFuel, runTrial, type Trial } from "./trial.ts";

/** An answer may grow as the solution does, times n to this power. That is room for a logarithm, and not for √n. */
const SLACK = 0.3;
/** A solution's fixed costs make it seem to grow more slowly than it does, by up to this power of n. */
const FIXED_COSTS = 0.4;
/** A second run is stopped this far through its work, to see where it is. */
const SAMPLED_AT = 0.75;

/** Methods that go through a whole list. */
const SCAN = /\.\s*(includes|indexOf|lastIndexOf|find|findIndex|shift|unshift|splice|concat)\s*\(/;

/** Each size runs by itself, so that none gains from what an earlier one left behind. It stops at a failure. */
export async function runSizes(context: CheckContext, sizes: number[], allowance: Allowance): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const index of sizes.keys()) {
    trials.push(await runTrial(context, { inputs: "graded", allowance, only: [index] }));
    if (trials[index].cases.some(isFailure)) break;
  }
  return trials;
}

/** The trials of several sizes, as if they were one. */
export const joined = (trials: Trial[]): Trial => ({
  cases: trials.flatMap(({ cases }) => cases),
  fuel: {
    peak: Math.max(...trials.map(({ fuel }) => fuel.peak)),
    used: trials.reduce((sum, { fuel }) => sum + fuel.used, 0),
  },
});

export const workOf = ({ fuel }: Trial): Work => ({ all: fuel.used, own: fuel.own ?? fuel.used });

const wholeIfNear = (power: number): number => Math.max(power, Math.floor(power + FIXED_COSTS));

/**
 * The factors by which two pieces of code grow, if the first is too large. Copying a list in takes linear time, which
 * would hide a scan behind a binary search, so their own work comes first. The whole holds any that a getter puts off.
 */
function excessGrowth(mine: Work[], theirs: Work[], [small, large]: number[]): number[] | undefined {
  const factors = (["own", "all"] as const).map((part) => [mine, theirs].map(([a, b]) => b[part] / a[part]));
  const powerOf = (factor: number): number => Math.log(factor) / Math.log(large / small);
  return factors.find(([actual, expected]) => powerOf(actual) > wholeIfNear(powerOf(expected)) + SLACK);
}

const count = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ",");
const times = (factor: number): string => `${count(Number(factor.toPrecision(2)))} times`;

/** The line that the code has reached when it is stopped. Unless its inputs are `open`, practice inputs are used. */
async function busyLine(
  context: CheckContext,
  index: number,
  ticks: number,
  open: boolean,
): Promise<Location | undefined> {
  const { check, key, name, forExamples } = context;
  const inputs = open ? "graded" : key.inputsForDiagnosis(name);
  if (!open && (inputs === "graded" || check.practice === false)) return undefined;
  const run = (allowance: Allowance): Promise<Trial> => runTrial(context, { inputs, allowance, only: [index] });
  const whole = open ? ticks : (await run(forExamples)).fuel.used;
  const { outcome } = (await run(new Allowance(SAMPLED_AT * whole))).cases[0].observation;
  return outcome.kind === "fault" ? outcome.location : undefined;
}

function adviceOn(location: Location | undefined, files: Record<string, string> = {}): string | undefined {
  const method = location && SCAN.exec(files[location.file]?.split("\n")[location.line - 1] ?? "")?.[1];
  if (!method) return undefined;
  return `\`${method}\` can go through the whole list each time that it is called, so inside a loop it is a second loop.`;
}

interface GrowthOptions {
  /** The answer's source, for a diagnosis. */
  files?: Record<string, string>;
  verdictOnly?: boolean;
  reveal?: boolean;
  onTrial?(name: string, trial: Trial): void;
}

/** Why an answer fails a growth check, if it does. Its inputs are too large to show. */
export async function growthShortfall(
  context: CheckContext,
  sizes: number[],
  { files, verdictOnly, reveal, onTrial }: GrowthOptions,
): Promise<Shortfall | undefined> {
  const trials = await runSizes(context, sizes, context.forMarks);
  onTrial?.(context.name, joined(trials));
  const last = trials.length - 1;
  const failed = trials[last].cases.find(isFailure);
  if (failed && !ranOutOfFuel(failed)) {
    const { outcome, changed } = failed.observation;
    const wrong = changed ? "changed-argument" : "wrong-result";
    const kind = outcome.kind === "fault" ? outcome.fault : outcome.kind === "threw" ? "threw" : wrong;
    const message = outcome.kind === "fault" && kind === "missing-export" && wordFault(kind, outcome.detail);
    return { kind, message: message || `With n = ${count(sizes[last])}: ${FAILURES[kind]}` };
  }

  const [mine, theirs] = [trials.map(workOf), context.key.baseline.growth?.[context.name]];
  // Code that runs outside the sandbox uses no fuel.
  if (!failed && mine[0].all === 0) return undefined;
  if (!theirs) throw new CourseError(`The solution does not finish "${context.name}", so its growth is not known.`);
  const excess = failed ? [] : excessGrowth(mine, theirs, sizes);
  if (!excess) return undefined;

  const isOpen = !!(context.check.public || reveal);
  const span = `From n = ${count(sizes[0])} to ${count(sizes[1])}`;
  const message = failed
    ? `With n = ${count(sizes[last])}, the code was stopped at its limit, before it had finished.`
    : isOpen
      ? `${span}, the work grew ${times(excess[0])}, where the solution's grows ${times(excess[1])}.`
      : `${span}, the work grew much faster than the solution's.`;
  const location = verdictOnly ? undefined : await busyLine(context, last, mine[last].all, isOpen);
  return { kind: "grows-too-fast", message, location, diagnosis: adviceOn(location, files) };
}
