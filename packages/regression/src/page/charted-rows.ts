const MOST_POINTS = 1000;
export const WORST_ROWS = 50;

/** The rows of the least and the greatest value. */
function extremes(values: Float64Array): number[] {
  let [least, most] = [0, 0];
  for (let i = 1; i < values.length; i++) {
    if (values[i] < values[least]) least = i;
    if (values[i] > values[most]) most = i;
  }
  return [least, most];
}

/** The rows with the largest residuals, of either sign. */
function worst(residuals: Float64Array): number[] {
  let rows: number[] = [];
  let bar = -1;
  const prune = (): void => {
    rows = rows.sort((a, b) => Math.abs(residuals[b]) - Math.abs(residuals[a])).slice(0, WORST_ROWS);
    bar = Math.abs(residuals[rows[rows.length - 1]]);
  };
  for (let i = 0; i < residuals.length; i++) {
    if (Math.abs(residuals[i]) > bar && rows.push(i) > 2 * WORST_ROWS) prune();
  }
  prune();
  return rows;
}

/** The rows to draw, in order. An even sample alone would miss the outliers, which are what one looks at a chart for. */
export function chartedRows(residuals: Float64Array, axes: Float64Array[]): Int32Array {
  const n = residuals.length;
  if (n <= MOST_POINTS) return Int32Array.from(residuals.keys());
  const rows = new Set([...worst(residuals), ...[residuals, ...axes].flatMap(extremes)]);
  const spare = MOST_POINTS - rows.size;
  for (let k = 0; k < spare; k++) rows.add(Math.floor((k * n) / spare));
  return Int32Array.from(rows).sort();
}
