import type { Random } from "@vecgrade/harness";
import { dotProduct, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";
import { applyScaler, errorsAll, fitExact, fitScaler, predictAll, rmse } from "@vecgrade/regression";
import type { Market } from "./town.ts";

/** The root mean square of the part of a price that the features do not explain. */
const NOISE = 25_000;

/** Lot area, living area, bedrooms and year built. */
const house = (random: Random): Vector => [
  10 * random.int(400, 1400),
  10 * random.int(90, 280),
  random.int(1, 5),
  random.int(1950, 2020),
];

/** Every eigenvalue of the correlations is then from 0.4 to 1.6, so that descent on scaled features is quick. */
function hardlyCorrelated(X: Matrix): boolean {
  const Z = applyScaler(X, fitScaler(X));
  return matmul(transpose(Z), Z).every((row, j) => {
    const sizes = row.map(Math.abs);
    return row[j] > 0 && dotProduct(sizes, [1, 1, 1, 1]) < 1.6 * X.length;
  });
}

export function houseList(random: Random, n: number): Matrix {
  for (;;) {
    const X = Array.from({ length: n }, () => house(random));
    if (hardlyCorrelated(X)) return X;
  }
}

/**
 * Noise with its own best fit taken out. The exact fit to the training houses is then also the best for the new ones,
 * so no other model beats it by luck, and marks depend on the method and not on the seed.
 */
function noise(random: Random, X: Matrix): Vector {
  const drawn = X.map(() => random.next());
  const left = errorsAll(X, drawn, ...fitExact(X, drawn));
  const size = rmse(
    left,
    X.map(() => 0),
  );
  return left.map((e) => (NOISE * e) / size);
}

/** Houses whose prices follow a rule of the seed's choosing, in which every feature matters. */
export function market(random: Random, trainX: Matrix, newX: Matrix): Market {
  const w = [random.decimal(6, 8), random.int(70, 90), random.int(12_000, 15_000), random.int(900, 1200)];
  const b = random.int(300_000, 360_000) - dotProduct(w, [9000, 1850, 3, 1985]);
  function prices(X: Matrix): Vector {
    const errors = noise(random, X);
    return predictAll(X, w, b).map((price, i) => 10 * Math.round((price + errors[i]) / 10));
  }
  return { trainX, trainY: prices(trainX), newX, newY: prices(newX) };
}
