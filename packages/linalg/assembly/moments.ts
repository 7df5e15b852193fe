import { mulAdd } from "./lanes";
import { COLUMN, loadPanel } from "./panel";

// A precise number is held as its rounded value and a far smaller rest, which doubles the digits.

/**
 * Adds Aᵀ(y − Ax) to `sums` precisely, where the scaled block is A and then y. `x` and `rests` are the two parts of x.
 * Each sum is four numbers to be added up. The panel has three spare columns, which hold the errors y − Ax.
 */
export function addMoments(
  sums: usize,
  block: usize,
  rows: usize,
  width: usize,
  scales: usize,
  panel: usize,
  x: usize,
  rests: usize,
): void {
  const d = width - 1;
  const errors = panel + d * COLUMN;
  for (let first: usize = 0; first < rows * 8; first += COLUMN) {
    loadPanel(panel, block, rows * 8, width, scales, first);
    const used = min(COLUMN, rows * 8 - first);
    memory.fill(errors + COLUMN, 0, COLUMN);
    for (let j: usize = 0; j < d; j++) {
      addMultiple(errors, panel + j * COLUMN, used, -load<f64>(x + j * 8), -load<f64>(rests + j * 8));
    }
    for (let at = errors; at < errors + used; at += 16) {
      const error = f64x2.add(v128.load(at), v128.load(at, COLUMN));
      v128.store(at, sumError(v128.load(at), v128.load(at, COLUMN), error), COLUMN);
      v128.store(at, error);
      v128.store(at, upperHalf(error), 2 * COLUMN);
      v128.store(at, f64x2.sub(error, upperHalf(error)), 3 * COLUMN);
    }
    for (let j: usize = 0; j < d; j++) addDot(sums + j * 32, panel + j * COLUMN, used, errors);
  }
}

/** errors += column × (value + rest). */
function addMultiple(errors: usize, column: usize, used: usize, value: f64, rest: f64): void {
  const b = f64x2.splat(value);
  const bRest = f64x2.splat(rest);
  const upper = upperHalf(b);
  const lower = f64x2.sub(b, upper);
  for (const end = column + used; column < end; column += 16, errors += 16) {
    const a = v128.load(column);
    const product = f64x2.mul(a, b);
    const before = v128.load(errors);
    const sum = f64x2.add(before, product);
    const lost = f64x2.add(mulAdd(productError(a, upper, lower, product), a, bRest), sumError(before, product, sum));
    v128.store(errors, sum);
    v128.store(errors, f64x2.add(v128.load(errors, COLUMN), lost), COLUMN);
  }
}

/** total += column · errors. */
function addDot(total: usize, column: usize, used: usize, errors: usize): void {
  let sum = v128.load(total);
  let rest = v128.load(total, 16);
  for (const end = column + used; column < end; column += 16, errors += 16) {
    const a = v128.load(column);
    const product = f64x2.mul(a, v128.load(errors));
    const dropped = productError(a, v128.load(errors, 2 * COLUMN), v128.load(errors, 3 * COLUMN), product);
    const before = sum;
    sum = f64x2.add(before, product);
    rest = f64x2.add(rest, f64x2.add(mulAdd(dropped, a, v128.load(errors, COLUMN)), sumError(before, product, sum)));
  }
  v128.store(total, sum);
  v128.store(total, rest, 16);
}

/** b rounded to 26 bits, which leaves a lower half of 26 bits too (Veltkamp). */
function upperHalf(b: v128): v128 {
  const spread = f64x2.mul(b, f64x2.splat(134217729));
  return f64x2.sub(spread, f64x2.sub(spread, b));
}

/** Exactly what rounding dropped from `sum`, which is a + b. */
function sumError(a: v128, b: v128, sum: v128): v128 {
  const fromB = f64x2.sub(sum, a);
  return f64x2.add(f64x2.sub(a, f64x2.sub(sum, fromB)), f64x2.sub(b, fromB));
}

/** Exactly what rounding dropped from `product`, which is a × b (Dekker). Cutting a to 26 bits leaves it 27. */
function productError(a: v128, bUpper: v128, bLower: v128, product: v128): v128 {
  const upper = i64x2.shl(i64x2.shr_u(a, 27), 27);
  const lower = f64x2.sub(a, upper);
  const most = mulAdd(f64x2.sub(f64x2.mul(upper, bUpper), product), lower, bUpper);
  return mulAdd(mulAdd(most, upper, bLower), lower, bLower);
}
