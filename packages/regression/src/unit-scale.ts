/** The power of two that brings `size` near 1. Multiplying by it rounds nothing and keeps squares from overflowing. */
export function unitScale(size: number): number {
  return size === 0 ? 1 : 2 ** Math.min(1000, -Math.round(Math.log2(size)));
}

/** The largest magnitude among the values, or NaN if there is a NaN. */
export function largest(values: ArrayLike<number>): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) most = Math.max(most, Math.abs(values[i]));
  return most;
}
