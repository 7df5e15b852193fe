// Houses for the hidden check. The seed chooses the unit of each feature and of the prices, and the order of the rows.
// None of those helps or hinders a method, so an answer that is only roughly right gets one mark under every seed.
import type { Random } from "@vecgrade/harness";
import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { draws } from "./draws.ts";
import type { Market } from "./town.ts";

/** Lot area, living area, bedrooms and year built: each one's mean, deviation, and dollars for one deviation. */
const FEATURES = [
  { mean: 9000, deviation: 2500, worth: 20_000 },
  { mean: 1850, deviation: 450, worth: 44_000 },
  { mean: 3, deviation: 0.9, worth: 19_000 },
  { mean: 1985, deviation: 18, worth: 22_000 },
];
const MEAN_PRICE = 330_000;
/** The root mean square of the part of a price that the features do not explain. */
const NOISE = 25_000;
/** How much of each feature follows the living area. */
const OVERLAP = 0.25;

/** Columns of n entries with mean 0 and deviation 1, and no correlation between any two. */
function unrelatedColumns(next: () => number, n: number, count: number): Matrix {
  const columns: Matrix = [Array(n).fill(1)];
  while (columns.length <= count) {
    let column = Array.from({ length: n }, next);
    for (const other of columns) {
      const share = dotProduct(column, other) / n;
      column = column.map((x, i) => x - share * other[i]);
    }
    const deviation = Math.sqrt(dotProduct(column, column) / n);
    columns.push(column.map((x) => x / deviation));
  }
  return columns.slice(1);
}

export function market(random: Random, trainCount: number, newCount: number): Market {
  const next = draws(602214076);
  // The lot area is the largest feature, and so sets the pace of descent on raw ones. Its unit varies least.
  const units = FEATURES.map((_, j) => random.decimal(j ? 0.6 : 0.95, j ? 1.6 : 1.05, 4));
  const unit = random.decimal(0.8, 1.25, 4);
  /** Houses that lie `shift` deviations towards the dearer end, and their prices. */
  function houses(n: number, shift: number): [Matrix, Vector] {
    const [noise, ...columns] = unrelatedColumns(next, n, FEATURES.length + 1);
    const Z = transpose(columns).map((row) => row.map((z, j) => z + (j === 1 ? 0 : OVERLAP * row[1]) + shift));
    const X = Z.map((row) => FEATURES.map(({ mean, deviation }, j) => units[j] * (mean + deviation * row[j])));
    const worths = FEATURES.map(({ worth }) => worth);
    const y = Z.map((row, i) => unit * (MEAN_PRICE + dotProduct(row, worths) + NOISE * noise[i]));
    const order = random.shuffle([...y.keys()]);
    return [order.map((i) => X[i]), order.map((i) => y[i])];
  }
  const [[trainX, trainY], [newX, newY]] = [houses(trainCount, 0), houses(newCount, 0.3)];
  return { trainX, trainY, newX, newY };
}
