import { Fault, type Location } from "./fault.ts";
import { RESERVE_FUEL, STEPS_PER_TICK } from "./limits.ts";

/** The engine's count of the steps that it may still take. It traps when this falls below zero. */
export interface Gauge {
  steps: number;
}

/** Steps past the limit, in which the interpreter can stop by itself, and so say exactly where it was. */
const GRACE = STEPS_PER_TICK;

/** Fuel that several runs draw on in turn. */
export class Allowance {
  steps: number;
  /** The most that any call has used of what it was allowed. */
  largestShare = 0;

  /** `limit` is the number of ticks that a message names when this runs out. */
  constructor(
    ticks: number,
    readonly limit = ticks,
  ) {
    this.steps = ticks * STEPS_PER_TICK;
  }

  get ticks(): number {
    return this.steps / STEPS_PER_TICK;
  }
}

const inSteps = (ticks: number): string => `${Number(((ticks * STEPS_PER_TICK) / 1e6).toPrecision(3))} million steps`;

/** Measures the calls of one run against their budget, and against the allowance that they share. */
export class Meter {
  /** The most ticks that any one call has used, and those that all have. */
  peak = 0;
  used = 0;
  /** Of those, the ticks of the subject's own code, if they are being measured. */
  own?: number;
  private left: number;
  private granted = 0;
  private isPerCall = false;
  /** Steps of the budget that earlier calls have used since it was renewed. */
  private spent = 0;
  /** Steps of this call that are out of reach for now. */
  private heldBack = 0;

  constructor(
    private readonly gauge: Gauge,
    private perCall: number,
    private readonly allowance: Allowance,
    private callName = "one call",
  ) {
    this.left = Math.max(allowance.steps, RESERVE_FUEL * STEPS_PER_TICK);
  }

  get isEmpty(): boolean {
    return this.gauge.steps < GRACE;
  }

  /** Starts a new budget. Until the next, calls share it, so that an endless iterator is stopped like an endless loop. */
  renew(ticks = this.perCall, callName = this.callName): void {
    this.spent = 0;
    this.perCall = ticks;
    this.callName = callName;
  }

  startCall(): void {
    this.isPerCall = this.perCall * STEPS_PER_TICK - this.spent <= this.left && this.perCall < this.allowance.limit;
    this.granted = Math.min(this.perCall * STEPS_PER_TICK - this.spent, this.left);
    this.gauge.steps = this.granted + GRACE;
  }

  endCall(): void {
    this.release();
    const steps = Math.min(this.granted, this.granted + GRACE - this.gauge.steps);
    this.left -= steps;
    this.allowance.steps = Math.max(0, this.allowance.steps - steps);
    const share = (this.spent + steps) / (this.spent + this.granted);
    this.allowance.largestShare = Math.max(this.allowance.largestShare, share);
    this.used += steps / STEPS_PER_TICK;
    this.spent += steps;
    this.peak = Math.max(this.peak, this.spent / STEPS_PER_TICK);
  }

  /** Charges for work that the host does on the code's behalf, and says whether there was fuel for it. */
  spend(steps: number): boolean {
    const before = this.gauge.steps;
    const after = before - Math.ceil(steps);
    // What is left of the grace lets the code unwind.
    this.gauge.steps = after < GRACE ? Math.min(before, GRACE - 1) : after;
    return after >= GRACE;
  }

  /** Lets the code take at most `steps` more until `release`, which returns how many of them are left. */
  restrict(steps: number): void {
    const excess = Math.max(0, Math.floor(this.gauge.steps - GRACE - steps));
    this.heldBack += excess;
    this.gauge.steps -= excess;
  }

  release(): number {
    const unused = this.gauge.steps - GRACE;
    this.gauge.steps += this.heldBack;
    this.heldBack = 0;
    return unused;
  }

  /** The limit that the current call runs under, in words. */
  get limit(): string {
    return this.isPerCall
      ? `${inSteps(this.perCall)} for ${this.callName}`
      : `${inSteps(this.allowance.limit)} for one exercise`;
  }

  fault(location?: Location): Fault {
    return new Fault("fuel", this.limit, location);
  }
}
