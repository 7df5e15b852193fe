import { productError, sumError } from "../exact/arithmetic.ts";
import { LOWER_E, MINUS, PLUS, UPPER_E, ZERO } from "./codes.ts";

/** A float64 holds these, and any whole number of up to 15 digits, exactly. */
const POWERS = Float64Array.from({ length: 23 }, (_, k) => Number(`1e${k}`));
const EXACT_DIGITS = 15;
/** With at most twice that many digits, this keeps a number far from the limit on its size. */
const MOST_POWER = 60;

/**
 * Reads a number such as -12.5 or 1.25e-03 from `start` into `values[slot]`, rounded as `Number` rounds it, and returns
 * where it ends. Returns −1 for anything else, and for the rare number that it cannot be sure of.
 */
export function readDecimal(
  bytes: Uint8Array,
  start: number,
  mark: number,
  values: Float64Array,
  slot: number,
): number {
  // Signs come in no order, so a branch on one would often be mispredicted.
  const negative = +(bytes[start] === MINUS);
  const first = start + negative;
  let at = first;
  let whole = 0;
  let digit = bytes[at] - ZERO;
  for (; digit >>> 0 < 10; digit = bytes[++at] - ZERO) whole = whole * 10 + digit;
  let count = at - first;
  let decimals = 0;
  if (digit + ZERO === mark) {
    const point = at;
    for (digit = bytes[++at] - ZERO; digit >>> 0 < 10; digit = bytes[++at] - ZERO) whole = whole * 10 + digit;
    decimals = at - point - 1;
    count += decimals;
  }
  if (count === 0) return -1;
  if (count > EXACT_DIGITS || digit + ZERO === LOWER_E || digit + ZERO === UPPER_E) {
    return readLong(bytes, first, at, decimals, 1 - 2 * negative, values, slot);
  }
  // Both sides are exact, so one division rounds correctly.
  values[slot] = ((1 - 2 * negative) * whole) / POWERS[decimals];
  return at;
}

/** The same for many digits or an exponent, in twice the precision. The digits and any mark end at `end`. */
function readLong(
  bytes: Uint8Array,
  at: number,
  end: number,
  decimals: number,
  sign: number,
  values: Float64Array,
  slot: number,
): number {
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  for (; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0) continue;
    if (head < 1e14) head = head * 10 + digit;
    else {
      tail = tail * 10 + digit;
      tailDigits++;
    }
  }
  let power = -decimals;
  if (bytes[at] === LOWER_E || bytes[at] === UPPER_E) {
    const direction = bytes[++at] === MINUS ? -1 : 1;
    if (direction < 0 || bytes[at] === PLUS) at++;
    const from = at;
    let exponent = 0;
    for (; (bytes[at] - ZERO) >>> 0 < 10; at++) exponent = exponent * 10 + (bytes[at] - ZERO);
    if (at === from) return -1;
    power += direction * exponent;
  }
  if (tailDigits > EXACT_DIGITS || Math.abs(power) > MOST_POWER) return -1;

  const shifted = head * POWERS[tailDigits];
  let value = shifted + tail;
  let rest = productError(head, POWERS[tailDigits]) + sumError(shifted, tail);
  while (power !== 0) {
    const step = Math.min(Math.abs(power), POWERS.length - 1);
    const ten = POWERS[step];
    const next = power > 0 ? value * ten : value / ten;
    rest =
      power > 0 ? productError(value, ten) + rest * ten : (value - next * ten - productError(next, ten) + rest) / ten;
    value = next;
    power -= Math.sign(power) * step;
  }
  // Near the middle between two float64s, the error that is left could tip the rounding.
  const doubt = value * 2 ** -90;
  if (value + (rest - doubt) !== value + (rest + doubt)) return -1;
  values[slot] = sign * (value + rest);
  return at;
}
