/** The bytes of one column of a panel. With 128 rows, a panel of some 32 columns stays in the first-level cache. */
export const COLUMN: usize = 128 * 8;

/**
 * Copies the rows from byte `first` on of each column into the panel, times the column's scale. Zeros fill the rest.
 * The block holds `width` columns of `length` bytes, one after another.
 */
export function loadPanel(panel: usize, block: usize, length: usize, width: usize, scales: usize, first: usize): void {
  const filled = min(COLUMN, length - first);
  if (filled < COLUMN) memory.fill(panel, 0, width * COLUMN);
  for (let j: usize = 0; j < width; j++) {
    const from = block + j * length + first;
    const to = panel + j * COLUMN;
    const scale = v128.load64_splat(scales + j * 8);
    let i: usize = 0;
    for (; i + 8 < filled; i += 16) v128.store(to + i, f64x2.mul(v128.load(from + i), scale));
    if (i < filled) store<f64>(to + i, load<f64>(from + i) * load<f64>(scales + j * 8));
  }
}

/** For each column, the power of two that brings its largest entry near 1, or NaN if an entry is not finite. */
export function findScales(block: usize, rows: usize, width: usize, scales: usize): void {
  for (let j: usize = 0; j < width; j++) {
    const end = block + (j + 1) * rows * 8;
    // The upper half of a float64 holds its exponent, and without the sign it orders as a whole number does.
    let most = f64x2.abs(v128.load64_splat(end - 8));
    for (let at = block + j * rows * 8; at + 8 < end; at += 16) most = i32x4.max_u(most, f64x2.abs(v128.load(at)));
    const exponent = (max(i32x4.extract_lane(most, 1), i32x4.extract_lane(most, 3)) >> 20) - 1023;
    const scale = reinterpret<f64>((<u64>(1023 - min(max(exponent, -1000), 1022))) << 52);
    store<f64>(scales + j * 8, exponent > 1023 ? f64.NaN : scale);
  }
}
