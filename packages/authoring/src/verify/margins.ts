import { compare, type RunCheck } from "@vecgrade/harness";
import type { Finding } from "./findings.ts";
import { roundingFindings } from "./rounding.ts";
import { fuelUsed, isRunCheck, type SolutionRun, type SolvedExercise, totalFuelUsed, trialsOf } from "./solution.ts";

/** A default budget has far more room. Staff who set one have chosen how long a student may wait. */
const BUDGET_MARGIN = 2;
const TOLERANCE_MARGIN = 10;
/** What another order of summation may do to a number. */
const ROUNDING = 1e-14;

function fractionsIn(value: unknown): number[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(fractionsIn);
  return Number.isFinite(value) && !Number.isInteger(value) ? [value as number] : [];
}

function toleranceFindings(name: string, { tolerance, credit }: RunCheck, runs: SolutionRun[]): Finding[] {
  if (credit) return [];
  const cases = trialsOf(runs, name).flatMap((trial) => trial.cases);
  const strain = cases.reduce((most, { observation: { outcome }, expected }) => {
    return Math.max(most, "value" in outcome ? compare(outcome.value, expected, { tolerance }).strain : 0);
  }, 0);
  if (strain > 1 / TOLERANCE_MARGIN)
    return [{ kind: "tolerance-strained", check: name, strain, margin: TOLERANCE_MARGIN }];

  // A solution that is its own reference strains no tolerance, however tight.
  const fractions = tolerance ? fractionsIn(cases.map(({ expected }) => expected)) : [];
  const rounded = fractions.map((x) => x * (1 + ROUNDING));
  return compare(rounded, fractions, { tolerance }).difference ? [{ kind: "tolerance-exact", check: name }] : [];
}

function budgetFindings(name: string, budget: number, runs: SolutionRun[]): Finding[] {
  const used = fuelUsed(runs, name);
  const needed = Math.ceil(used * BUDGET_MARGIN);
  return needed > budget ? [{ kind: "budget-tight", check: name, used: Math.ceil(used), budget, needed }] : [];
}

function totalFindings({ exercise, runs }: SolvedExercise): Finding[] {
  const [used, budget] = [Math.ceil(totalFuelUsed(runs)), exercise.key.totalFuel];
  const needed = used * BUDGET_MARGIN;
  return needed > budget ? [{ kind: "total-tight", used, budget, needed }] : [];
}

/** A right answer that rounds differently, or is far slower than the solution, must still pass. */
export async function verifyMargins(tested: SolvedExercise): Promise<Finding[]> {
  const { definition, runs } = tested;
  const findings = Object.entries(definition.checks).flatMap(([name, check]) =>
    isRunCheck(check)
      ? [...toleranceFindings(name, check, runs), ...budgetFindings(name, tested.exercise.key.fuel(name), runs)]
      : [],
  );
  const isToleranceKnown = findings.some(({ kind }) => kind.startsWith("tolerance"));
  const rounding = isToleranceKnown ? [] : await roundingFindings(tested);
  return [...findings, ...rounding, ...totalFindings(tested)];
}
