// Budgets that staff have not set follow the solution's own cost. A light solution leaves them at their least.
import { CALL_FUEL, LOAD_FUEL } from "@vecgrade/sandbox";

/** Right answers to a light task differ most. A hundred times a heavy one would keep a student waiting for minutes. */
const [LIGHT_MARGIN, HEAVY_MARGIN, HEAVY_EXTRA] = [100, 10, 1000];

/** The ticks that an answer gets for work which costs the solution `ticks`. */
export const budgetFor = (ticks = 0): number =>
  Math.max(CALL_FUEL, Math.ceil(Math.min(LIGHT_MARGIN * ticks, HEAVY_EXTRA + HEAVY_MARGIN * ticks)));

export const loadBudgetFor = (ticks = 0): number => Math.max(LOAD_FUEL, Math.ceil(HEAVY_MARGIN * ticks));

const [LEAST_AFTER_A_STOP, MARGIN_AFTER_A_STOP] = [15, 3];

/** The same once a call has been stopped, so that one endless loop is not waited for many times. */
export const budgetAfterAStop = (ticks = 0): number =>
  Math.max(LEAST_AFTER_A_STOP, Math.ceil(MARGIN_AFTER_A_STOP * ticks));

/** Tests differ far more in their cost than answers do, so they get more, as far as the number of runs allows. */
const [TESTS_FUEL, ALL_TESTS_FUEL] = [3000, 30_000];

/** The ticks for one of several `runs` of a student's tests. The code under test gets as many again. */
export function budgetForTests(ticks: number, runs: number, totalFuel?: number): number {
  if (totalFuel) return Math.ceil(totalFuel / (2 * runs));
  return Math.max(budgetFor(ticks), Math.min(TESTS_FUEL, Math.ceil(ALL_TESTS_FUEL / runs)));
}
