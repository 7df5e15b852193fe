import { accumulate, mulAdd, mulSub, sumLanes } from "./lanes";

/**
 * `steps` updates on all n rows, each with its size from `rates`, writing the loss before each to `losses`.
 * Takes and returns the bias. The model is added to `sums` after each update, unless that is 0.
 *
 * A panel holds 4 rows column by column, y first. The panels are dealt in turn to three lists that lie one after
 * another from `data`, because memory delivers three streams much faster than one. Twelve rows at a time is also the
 * most that V8 keeps in registers. `gradient` is zeroed room for a pair per weight.
 */
export function descendFull(
  data: usize,
  n: usize,
  d: usize,
  weights: usize,
  bias: f64,
  gradient: usize,
  sums: usize,
  rates: usize,
  losses: usize,
  steps: usize,
): f64 {
  const second = ((n + 11) / 12) * (d + 1) * 32;
  const third = second * 2;
  const end = data + second;
  const last = end - (d + 1) * 32;
  const rowsInLast = f64x2.splat(<f64>(((n - 1) % 12) + 1));
  const weightsEnd = weights + d * 8;
  const perRow = 1 / <f64>n;
  for (let step: usize = 0; step < steps; step++) {
    let squares = f64x2.splat(0);
    let errors = f64x2.splat(0);
    let at = data;
    do {
      const b = f64x2.splat(bias);
      let e0 = f64x2.sub(v128.load(at), b);
      let e1 = f64x2.sub(v128.load(at, 16), b);
      let e2 = f64x2.sub(v128.load(at + second), b);
      let e3 = f64x2.sub(v128.load(at + second, 16), b);
      let e4 = f64x2.sub(v128.load(at + third), b);
      let e5 = f64x2.sub(v128.load(at + third, 16), b);
      if (at === last) {
        // The rows past the end hold zeros, and must not count the bias as their error.
        e0 = v128.and(e0, f64x2.lt(f64x2(0, 1), rowsInLast));
        e1 = v128.and(e1, f64x2.lt(f64x2(2, 3), rowsInLast));
        e2 = v128.and(e2, f64x2.lt(f64x2(4, 5), rowsInLast));
        e3 = v128.and(e3, f64x2.lt(f64x2(6, 7), rowsInLast));
        e4 = v128.and(e4, f64x2.lt(f64x2(8, 9), rowsInLast));
        e5 = v128.and(e5, f64x2.lt(f64x2(10, 11), rowsInLast));
      }
      at += 32;

      // e = y − b − Xw.
      let x = at;
      let j = weights;
      do {
        const weight = v128.load64_splat(j);
        e0 = mulSub(e0, weight, v128.load(x));
        e1 = mulSub(e1, weight, v128.load(x, 16));
        e2 = mulSub(e2, weight, v128.load(x + second));
        e3 = mulSub(e3, weight, v128.load(x + second, 16));
        e4 = mulSub(e4, weight, v128.load(x + third));
        e5 = mulSub(e5, weight, v128.load(x + third, 16));
        x += 32;
        j += 8;
      } while (j < weightsEnd);

      // Xᵀe, while the errors are in registers and the panels in cache.
      let g = gradient;
      do {
        const p = mulAdd(f64x2.mul(e0, v128.load(at)), e1, v128.load(at, 16));
        const q = mulAdd(f64x2.mul(e2, v128.load(at + second)), e3, v128.load(at + second, 16));
        const r = mulAdd(f64x2.mul(e4, v128.load(at + third)), e5, v128.load(at + third, 16));
        v128.store(g, f64x2.add(f64x2.add(v128.load(g), p), f64x2.add(q, r)));
        at += 32;
        g += 16;
      } while (at < x);

      errors = f64x2.add(f64x2.add(errors, f64x2.add(e0, e1)), f64x2.add(f64x2.add(e2, e3), f64x2.add(e4, e5)));
      const low = mulAdd(mulAdd(f64x2.mul(e0, e0), e1, e1), e2, e2);
      const high = mulAdd(mulAdd(f64x2.mul(e3, e3), e4, e4), e5, e5);
      squares = f64x2.add(squares, f64x2.add(low, high));
    } while (at < end);

    store<f64>(losses + step * 8, sumLanes(squares) * perRow);
    const rate = 2 * perRow * load<f64>(rates + step * 8);
    bias += rate * sumLanes(errors);
    for (let j = weights, g = gradient; j < weightsEnd; j += 8, g += 16) {
      store<f64>(j, load<f64>(j) + rate * sumLanes(v128.load(g)));
      v128.store(g, f64x2.splat(0));
    }
    if (sums) accumulate(sums, weights, d, bias);
  }
  return bias;
}
