/** sum + a × b in both lanes. The product is rounded first, so every processor gives the same bits. */
export function mulAdd(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

/** rest − a × b in both lanes. */
export function mulSub(rest: v128, a: v128, b: v128): v128 {
  return f64x2.sub(rest, f64x2.mul(a, b));
}

export function sumLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** Adds the d weights and the bias to their running sums. */
export function accumulate(sums: usize, weights: usize, d: usize, bias: f64): void {
  for (let j: usize = 0; j < d * 8; j += 8) store<f64>(sums + j, load<f64>(sums + j) + load<f64>(weights + j));
  store<f64>(sums + d * 8, load<f64>(sums + d * 8) + bias);
}
