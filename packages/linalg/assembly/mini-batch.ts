import { accumulate, mulAdd, sumLanes } from "./lanes";

/**
 * As `descendFull`, but each update has its own rows, and its loss is theirs. `batches` holds, for each update, a
 * count and then that many row indices. A row of `data` is y and then its d features, and is read in pairs, so one
 * zero follows an odd number of them. `weights` and `gradient` are padded likewise.
 */
export function descendBatches(
  data: usize,
  batches: usize,
  d: usize,
  weights: usize,
  bias: f64,
  gradient: usize,
  sums: usize,
  rates: usize,
  losses: usize,
  steps: usize,
): f64 {
  const width = ((d + 1) / 2) * 16;
  for (let step: usize = 0; step < steps; step++) {
    const count = load<usize>(batches);
    const end = batches + 4 + count * 4;
    let squares: f64 = 0;
    let errors: f64 = 0;
    for (let at = batches + 4; at < end; at += 8) {
      if ((at - batches) % 128 === 4) fetchRows(data, width + 8, at, min(at + 128, end));
      // Two rows at a time. An odd one out is paired with itself, and the copy's error is dropped.
      const paired = at + 4 < end;
      const first = data + load<usize>(at) * (width + 8);
      const second = data + load<usize>(paired ? at + 4 : at) * (width + 8);
      let p0 = f64x2.splat(0);
      let p1 = f64x2.splat(0);
      for (let j: usize = 0; j < width; j += 16) {
        const weight = v128.load(weights + j);
        p0 = mulAdd(p0, weight, v128.load(first + j, 8));
        p1 = mulAdd(p1, weight, v128.load(second + j, 8));
      }
      const e0 = load<f64>(first) - bias - sumLanes(p0);
      const e1 = paired ? load<f64>(second) - bias - sumLanes(p1) : 0;
      for (let j: usize = 0; j < width; j += 16) {
        const part = mulAdd(v128.load(gradient + j), f64x2.splat(e0), v128.load(first + j, 8));
        v128.store(gradient + j, mulAdd(part, f64x2.splat(e1), v128.load(second + j, 8)));
      }
      errors += e0 + e1;
      squares += e0 * e0 + e1 * e1;
    }
    batches = end;

    store<f64>(losses + step * 8, squares / <f64>count);
    const rate = (2 / <f64>count) * load<f64>(rates + step * 8);
    bias += rate * errors;
    for (let j: usize = 0; j < width; j += 16) {
      v128.store(weights + j, mulAdd(v128.load(weights + j), f64x2.splat(rate), v128.load(gradient + j)));
      v128.store(gradient + j, f64x2.splat(0));
    }
    if (sums) accumulate(sums, weights, d, bias);
  }
  return bias;
}

/** Reads a byte from each cache line of the rows, so that memory fetches them side by side and not one by one. */
function fetchRows(data: usize, rowSize: usize, from: usize, to: usize): void {
  for (let offset: usize = 0; offset < rowSize + 63; offset += 64) {
    const start = data + min(offset, rowSize - 1);
    for (let at = from; at < to; at += 4) load<u8>(start + load<usize>(at) * rowSize);
  }
}
