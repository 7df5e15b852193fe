import { mulAdd, mulSub, sumLanes } from "./lanes";
import { COLUMN, loadPanel } from "./panel";

/** A scaled column whose squares add up to less than this is far below rounding, and dividing by it could overflow. */
const NEGLIGIBLE: f64 = 1e-280;

/**
 * Replaces the triangle R by that of R stacked on the scaled block, with Householder reflections, a panel at a time.
 * R is held row by row. Columns are worked on in fours, so each row of R, and the panel, has three spare ones of zeros.
 */
export function absorb(R: usize, block: usize, rows: usize, width: usize, scales: usize, panel: usize): void {
  for (let first: usize = 0; first < rows * 8; first += COLUMN) {
    loadPanel(panel, block, rows * 8, width, scales, first);
    const used = min(COLUMN, (rows * 8 - first + 31) & ~31);
    for (let k: usize = 0; k < width; k++) {
      const v = panel + k * COLUMN;
      const squares = squaresOf(v, used);
      if (squares < NEGLIGIBLE) continue;
      // The reflection is along (head, v). The sign opposite to the old diagonal's keeps head from cancelling.
      const diagonal = R + k * (width + 4) * 8;
      const old = load<f64>(diagonal);
      const norm = copysign(sqrt(old * old + squares), old);
      const head = old + norm;
      store<f64>(diagonal, -norm);
      for (let j: usize = 1; k + j < width; j += 4) {
        reflectFour(v, v + j * COLUMN, used, diagonal + j * 8, head, 1 / (norm * head));
      }
    }
  }
}

function squaresOf(v: usize, used: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  for (const end = v + used; v < end; v += 32) {
    even = mulAdd(even, v128.load(v), v128.load(v));
    odd = mulAdd(odd, v128.load(v, 16), v128.load(v, 16));
  }
  return sumLanes(f64x2.add(even, odd));
}

/** Reflects four columns of the panel from `columns` on, and their entries in one row of R from `tops` on. */
function reflectFour(v: usize, columns: usize, used: usize, tops: usize, head: f64, factor: f64): void {
  const end = v + used;
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let at = columns;
  let from = v;
  do {
    const x = v128.load(from);
    const y = v128.load(from, 16);
    a = f64x2.add(a, mulAdd(f64x2.mul(x, v128.load(at)), y, v128.load(at, 16)));
    b = f64x2.add(b, mulAdd(f64x2.mul(x, v128.load(at, COLUMN)), y, v128.load(at, COLUMN + 16)));
    c = f64x2.add(c, mulAdd(f64x2.mul(x, v128.load(at, 2 * COLUMN)), y, v128.load(at, 2 * COLUMN + 16)));
    d = f64x2.add(d, mulAdd(f64x2.mul(x, v128.load(at, 3 * COLUMN)), y, v128.load(at, 3 * COLUMN + 16)));
    at += 32;
    from += 32;
  } while (from < end);

  a = reflectTop(tops, a, head, factor);
  b = reflectTop(tops + 8, b, head, factor);
  c = reflectTop(tops + 16, c, head, factor);
  d = reflectTop(tops + 24, d, head, factor);
  at = columns;
  from = v;
  do {
    const x = v128.load(from);
    const y = v128.load(from, 16);
    v128.store(at, mulSub(v128.load(at), a, x));
    v128.store(at, mulSub(v128.load(at, 16), a, y), 16);
    v128.store(at, mulSub(v128.load(at, COLUMN), b, x), COLUMN);
    v128.store(at, mulSub(v128.load(at, COLUMN + 16), b, y), COLUMN + 16);
    v128.store(at, mulSub(v128.load(at, 2 * COLUMN), c, x), 2 * COLUMN);
    v128.store(at, mulSub(v128.load(at, 2 * COLUMN + 16), c, y), 2 * COLUMN + 16);
    v128.store(at, mulSub(v128.load(at, 3 * COLUMN), d, x), 3 * COLUMN);
    v128.store(at, mulSub(v128.load(at, 3 * COLUMN + 16), d, y), 3 * COLUMN + 16);
    at += 32;
    from += 32;
  } while (from < end);
}

/** Reflects a column's entry in R, and returns how much of v the rest of the column loses. */
function reflectTop(top: usize, products: v128, head: f64, factor: f64): v128 {
  const along = (head * load<f64>(top) + sumLanes(products)) * factor;
  store<f64>(top, load<f64>(top) - along * head);
  return f64x2.splat(along);
}
