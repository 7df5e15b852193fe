import { largest } from "../scaling.ts";
import { solveUpper, solveUpperTransposed, sumError } from "./arithmetic.ts";
import type { Qr } from "./householder.ts";

/** Aᵀ(y − Ax), worked out in twice the precision of a float64 and then rounded. Entry j of x is `x[j] + rests[j]`. */
export type Moments = (x: Float64Array, rests: Float64Array) => Float64Array;

/** Each round gains about three digits or more on any matrix that passes as independent. */
const MOST_ROUNDS = 12;

/** A generous limit on the error of QR, in units of rounding. */
const MARGIN = 1000;

/**
 * Improves x in place until it minimises ‖y − Ax‖ to the last digit, by solving RᵀR dx = Aᵀ(y − Ax) for what it misses.
 * That needs no Q, so A can be read in pieces. It would square the condition number's effect on the rounding of x and
 * of the right side, which is why both are held to twice the precision.
 */
export function refine({ R, lengths, condition }: Qr, x: Float64Array, moments: Moments): void {
  const rests = new Float64Array(x.length);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const dx = solveUpper(R, solveUpperTransposed(R, moments(x, rests)));
    for (let j = 0; j < x.length; j++) {
      const step = dx[j] + rests[j];
      rests[j] = sumError(x[j], step);
      x[j] += step;
    }
    if (largest(dx) <= Number.EPSILON * largest(x)) return;
    // A round leaves of its correction at most the error of QR times the condition number squared. Where that cannot
    // reach the last digit of any entry, another pass over the data would only confirm it.
    const reach = MARGIN * condition ** 2 * Math.hypot(...dx.map((step, j) => step * lengths[j]));
    if (x.every((value, j) => Math.abs(value) * lengths[j] >= reach)) return;
  }
}
