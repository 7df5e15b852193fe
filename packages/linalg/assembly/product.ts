import { mulAdd } from "./lanes";

/** How much of a strip is used at a time: 256 entries of its 4 lines, which stay in the first-level cache. */
const DEPTH: usize = 256 * 32;

/** How many strips of A share a strip of B before it is dropped. They stay in the second-level cache. */
const HEIGHT: usize = 16;

/**
 * C += AB. A is packed in strips of 4 rows and B in strips of 4 columns, each strip holding its 4 entries for k = 0,
 * then for k = 1, and so on. C is held row by row.
 */
export function multiply(A: usize, B: usize, C: usize, aStrips: usize, bStrips: usize, inner: usize): void {
  const strip = inner * 32;
  const row = bStrips * 32;
  for (let k: usize = 0; k < strip; k += DEPTH) {
    for (let top: usize = 0; top < aStrips; top += HEIGHT) {
      for (let j: usize = 0; j < bStrips; j++) {
        for (let i = top; i < min(top + HEIGHT, aStrips); i++) {
          tile(A + i * strip + k, B + j * strip + k, C + i * 4 * row + j * 32, row, min(DEPTH, strip - k));
        }
      }
    }
  }
}

/** A 4×4 tile of C, held in eight registers. Each entry sums in the order of k, exactly as the triple loop does. */
function tile(a: usize, b: usize, c: usize, row: usize, depth: usize): void {
  let left0 = v128.load(c);
  let right0 = v128.load(c, 16);
  let left1 = v128.load(c + row);
  let right1 = v128.load(c + row, 16);
  let left2 = v128.load(c + 2 * row);
  let right2 = v128.load(c + 2 * row, 16);
  let left3 = v128.load(c + 3 * row);
  let right3 = v128.load(c + 3 * row, 16);
  const end = a + depth;
  do {
    const left = v128.load(b);
    const right = v128.load(b, 16);
    let x = v128.load64_splat(a);
    left0 = mulAdd(left0, x, left);
    right0 = mulAdd(right0, x, right);
    x = v128.load64_splat(a, 8);
    left1 = mulAdd(left1, x, left);
    right1 = mulAdd(right1, x, right);
    x = v128.load64_splat(a, 16);
    left2 = mulAdd(left2, x, left);
    right2 = mulAdd(right2, x, right);
    x = v128.load64_splat(a, 24);
    left3 = mulAdd(left3, x, left);
    right3 = mulAdd(right3, x, right);
    a += 32;
    b += 32;
  } while (a < end);
  v128.store(c, left0);
  v128.store(c, right0, 16);
  v128.store(c + row, left1);
  v128.store(c + row, right1, 16);
  v128.store(c + 2 * row, left2);
  v128.store(c + 2 * row, right2, 16);
  v128.store(c + 3 * row, left3);
  v128.store(c + 3 * row, right3, 16);
}
