import { mulAdd, mulSub, sumLanes } from "./lanes";
import { COLUMN, loadPanel } from "./panel";

/** A scaled column whose squares add up to less than this is far below rounding, and dividing by it could overflow. */
const NEGLIGIBLE: f64 = 1e-280;

/**
 * Replaces the triangle R by that of R stacked on the scaled block, with Householder reflections, a panel at a time.
 * R is held row by row. Two reflections are applied to two columns at once, which saves loads and stores and is the most
 * that V8 keeps in registers. So R has a spare row of zeros, and it and the panel have spare columns: three of them.
 */
export function absorb(R: usize, block: usize, rows: usize, width: usize, scales: usize, panel: usize): void {
  const row = (width + 3) * 8;
  for (let first: usize = 0; first < rows * 8; first += COLUMN) {
    loadPanel(panel, block, rows * 8, width, scales, first);
    const used = min(COLUMN, (rows * 8 - first + 63) & ~63);
    for (let k: usize = 0; k < width; k += 2) {
      // A reflection is along a column of the panel, u or v, and a head that stands in its own row of R.
      const u = panel + k * COLUMN;
      const v = u + COLUMN;
      const corner = R + k * row + k * 8;
      const uHead = takeIn(corner, u, used);
      const uFactor = factorOf(corner, uHead);
      subtractMultiple(v, u, used, reflectTop(corner + 8, dot(u, v, used), uHead, uFactor));
      const vHead = takeIn(corner + row + 8, v, used);
      const vFactor = factorOf(corner + row + 8, vHead);
      if (uHead === 0 && vHead === 0) continue;
      const overlap = dot(u, v, used);
      for (let j: usize = 2; k + j < width; j += 2) {
        reflectTwo(u, u + j * COLUMN, used, corner + j * 8, row, uHead, uFactor, vHead, vFactor, overlap);
      }
    }
  }
}

/** Adds a column's length to the diagonal entry above it. Returns the head of the reflection that does so, or 0 for none. */
function takeIn(diagonal: usize, column: usize, used: usize): f64 {
  const squares = dot(column, column, used);
  if (squares < NEGLIGIBLE) return 0;
  // The sign opposite to the old entry's keeps the head from cancelling.
  const old = load<f64>(diagonal);
  const norm = copysign(sqrt(old * old + squares), old);
  store<f64>(diagonal, -norm);
  return old + norm;
}

/** 2 over the squared length of a reflection's vector. */
function factorOf(diagonal: usize, head: f64): f64 {
  return head === 0 ? 0 : -1 / (load<f64>(diagonal) * head);
}

/** Reflects a column's entry in R, and returns what multiple of the reflection the rest of the column loses. */
function reflectTop(top: usize, product: f64, head: f64, factor: f64): f64 {
  const along = (head * load<f64>(top) + product) * factor;
  store<f64>(top, load<f64>(top) - along * head);
  return along;
}

function dot(u: usize, v: usize, used: usize): f64 {
  let low = f64x2.splat(0);
  let high = low;
  for (const end = u + used; u < end; u += 64, v += 64) {
    low = f64x2.add(low, mulAdd(f64x2.mul(v128.load(u), v128.load(v)), v128.load(u, 16), v128.load(v, 16)));
    high = f64x2.add(high, mulAdd(f64x2.mul(v128.load(u, 32), v128.load(v, 32)), v128.load(u, 48), v128.load(v, 48)));
  }
  return sumLanes(f64x2.add(low, high));
}

function subtractMultiple(v: usize, u: usize, used: usize, multiple: f64): void {
  const by = f64x2.splat(multiple);
  for (let i: usize = 0; i < used; i += 16) v128.store(v + i, mulSub(v128.load(v + i), by, v128.load(u + i)));
}

/** Reflects two columns along u and then v, which follows it. Their entries in R start at `tops`, and one row below. */
function reflectTwo(
  u: usize,
  columns: usize,
  used: usize,
  tops: usize,
  row: usize,
  uHead: f64,
  uFactor: f64,
  vHead: f64,
  vFactor: f64,
  overlap: f64,
): void {
  const end = u + used;
  let u0 = f64x2.splat(0);
  let u1 = u0;
  let v0 = u0;
  let v1 = u0;
  let at = columns;
  let from = u;
  do {
    const x = v128.load(from);
    const y = v128.load(from, COLUMN);
    let entry = v128.load(at);
    u0 = mulAdd(u0, entry, x);
    v0 = mulAdd(v0, entry, y);
    entry = v128.load(at, COLUMN);
    u1 = mulAdd(u1, entry, x);
    v1 = mulAdd(v1, entry, y);
    at += 16;
    from += 16;
  } while (from < end);

  // The dot products become the multiples to subtract. Those with v first allow for what u takes away.
  const ofU = reflectTops(tops, sumPairs(u0, u1), uHead, uFactor);
  const ofV = reflectTops(tops + row, mulSub(sumPairs(v0, v1), ofU, f64x2.splat(overlap)), vHead, vFactor);
  subtractFromTwo(u, columns, used, ofU, ofV);
}

/** The sum of a's lanes, and the sum of b's. */
function sumPairs(a: v128, b: v128): v128 {
  return f64x2.add(f64x2.shuffle(a, b, 0, 2), f64x2.shuffle(a, b, 1, 3));
}

/** `reflectTop` for two columns, one in each lane. */
function reflectTops(tops: usize, products: v128, head: f64, factor: f64): v128 {
  const along = f64x2.mul(mulAdd(products, f64x2.splat(head), v128.load(tops)), f64x2.splat(factor));
  v128.store(tops, mulSub(v128.load(tops), along, f64x2.splat(head)));
  return along;
}

function subtractFromTwo(u: usize, at: usize, used: usize, ofU: v128, ofV: v128): void {
  const u0 = f64x2.shuffle(ofU, ofU, 0, 0);
  const u1 = f64x2.shuffle(ofU, ofU, 1, 1);
  const v0 = f64x2.shuffle(ofV, ofV, 0, 0);
  const v1 = f64x2.shuffle(ofV, ofV, 1, 1);
  const end = u + used;
  do {
    const x = v128.load(u);
    const y = v128.load(u, COLUMN);
    v128.store(at, mulSub(mulSub(v128.load(at), u0, x), v0, y));
    v128.store(at, mulSub(mulSub(v128.load(at, COLUMN), u1, x), v1, y), COLUMN);
    at += 16;
    u += 16;
  } while (u < end);
}
