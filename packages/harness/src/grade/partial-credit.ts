import type { AnyExports, RunCheck } from "../course/define.ts";
import { nearMissShare, SLIP_SHARE, takesWork } from "../judge/near-miss.ts";
import { type Case, isFailure, runTrial, type Setting } from "./trial.ts";

/** How many of a call's numeric arguments are tried. */
const ARGUMENTS_TRIED = 3;

/** A change to one argument. `size` is the length of the call's first list. */
type Change = (x: number, size: number) => number;
const OFF_BY_ONE: Change[] = [(x) => x - 1, (x) => x + 1];
const WRONG_FACTOR: Change[] = [(x) => -x, (x) => 2 * x, (x) => x / 2, (x, n) => x / n, (x, n) => x * n];

/** Whether the engine gives part of this check's points for a near miss. */
export const takesNearMisses = (check: RunCheck): boolean => !check.credit && check.partial !== false;

/** The check, with one argument of every call changed. */
function altered(check: RunCheck, position: number, change: Change): RunCheck {
  const alter = (args: unknown[]): unknown[] =>
    args.map((arg, i) =>
      i === position && typeof arg === "number" ? change(arg, args.find(Array.isArray)?.length ?? 1) : arg,
    );
  const subjectOf = (subject: AnyExports): AnyExports =>
    new Proxy(subject, {
      get:
        (_, name: string) =>
        (...args: unknown[]) =>
          subject[name](...(alter(args) as never[])),
    });
  return { ...check, run: (subject, random, lab) => check.run(subjectOf(subject), random, lab) };
}

/** Whether every case would pass with a count that is one more or less, or a rate that has another sign or factor. */
async function misreadsOneArgument(setting: Setting, cases: Case[]): Promise<boolean> {
  if (!takesWork(cases)) return false;
  const calls = cases.flatMap(({ observation }) => observation.calls[0] ?? []);
  const positions = [...(calls[0]?.args ?? []).entries()].flatMap(([i, arg]) => (typeof arg === "number" ? i : []));
  const checks = positions.slice(-ARGUMENTS_TRIED).flatMap((position) => {
    const isCount = calls.every(({ args }) => Number.isInteger(args[position]));
    return (isCount ? OFF_BY_ONE : WRONG_FACTOR).map((change) => altered(setting.check, position, change));
  });
  const enough = (cases: Case[]): boolean => cases.some(isFailure);
  for (const check of checks) {
    const trial = await runTrial({ ...setting, check }, { inputs: "graded", allowance: setting.forRetries, enough });
    if (!enough(trial.cases)) return true;
  }
  return false;
}

/** The share of its points that a failed check earns. */
export async function shareOfFailed(setting: Setting, cases: Case[]): Promise<number> {
  const { check } = setting;
  if (!takesNearMisses(check)) return Math.min(...cases.map(({ credit }) => credit));
  const share = nearMissShare(check, cases);
  const allRan = cases.every(({ observation }) => observation.outcome.kind === "observed");
  return share < SLIP_SHARE && allRan && (await misreadsOneArgument(setting, cases)) ? SLIP_SHARE : share;
}
