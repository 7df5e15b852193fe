import { accumulate, mulAdd, mulSub, sumLanes } from "./lanes";

/**
 * `descendFull` for a few rows of at most four features. Such an update is so short that passing the model through
 * memory would be much of its time, so here the model and its gradient stay in registers.
 * `data` holds two rows at a time, column by column: y, four features (padded with zeros, as `weights` is), and room
 * for the errors.
 */
export function descendSmall(
  data: usize,
  n: usize,
  d: usize,
  weights: usize,
  bias: f64,
  _gradient: usize,
  sums: usize,
  rates: usize,
  losses: usize,
  steps: usize,
): f64 {
  const last = data + ((n - 1) / 2) * 96;
  const perRow = 1 / <f64>n;
  let w0 = v128.load64_splat(weights);
  let w1 = v128.load64_splat(weights, 8);
  let w2 = v128.load64_splat(weights, 16);
  let w3 = v128.load64_splat(weights, 24);
  let b = f64x2.splat(bias);
  for (let step: usize = 0; step < steps; step++) {
    // An odd row's partner is given the bias as its target, which makes its error 0.
    if (n & 1) v128.store(last, v128.shuffle<f64>(v128.load(last), b, 0, 3));
    let errors = f64x2.splat(0);
    let squares = errors;
    let at = data;
    do {
      const rest = mulSub(mulSub(f64x2.sub(v128.load(at), b), w0, v128.load(at, 16)), w1, v128.load(at, 32));
      const e = f64x2.sub(rest, mulAdd(f64x2.mul(w2, v128.load(at, 48)), w3, v128.load(at, 64)));
      v128.store(at, e, 80);
      errors = f64x2.add(errors, e);
      squares = mulAdd(squares, e, e);
      at += 96;
    } while (at <= last);
    const rate = f64x2.splat(2 * perRow * load<f64>(rates + step * 8));
    store<f64>(losses + step * 8, sumLanes(squares) * perRow);
    b = mulAdd(b, rate, total(errors));

    // A loop of its own, because one loop for both would need more registers than V8 has.
    let g0 = f64x2.splat(0);
    let g1 = g0;
    let g2 = g0;
    let g3 = g0;
    at = data;
    do {
      const e = v128.load(at, 80);
      g0 = mulAdd(g0, e, v128.load(at, 16));
      g1 = mulAdd(g1, e, v128.load(at, 32));
      g2 = mulAdd(g2, e, v128.load(at, 48));
      g3 = mulAdd(g3, e, v128.load(at, 64));
      at += 96;
    } while (at <= last);
    w0 = mulAdd(w0, rate, total(g0));
    w1 = mulAdd(w1, rate, total(g1));
    w2 = mulAdd(w2, rate, total(g2));
    w3 = mulAdd(w3, rate, total(g3));
    if (sums || step + 1 === steps) {
      v128.store(weights, v128.shuffle<f64>(w0, w1, 0, 2));
      v128.store(weights, v128.shuffle<f64>(w2, w3, 0, 2), 16);
      if (sums) accumulate(sums, weights, d, f64x2.extract_lane(b, 0));
    }
  }
  return f64x2.extract_lane(b, 0);
}

/** The sum of the two lanes, in both. */
function total(pair: v128): v128 {
  return f64x2.add(pair, v128.shuffle<f64>(pair, pair, 1, 0));
}
