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
