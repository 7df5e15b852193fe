import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";
import { upTo } from "./numbers.ts";

export type Data = { X: Matrix; y: Vector };

/** Like Math.random, but the same on every run. This is Park and Miller's generator. */
export function seeded(seed: number): () => number {
  let state = 123_456_789 + 7_654_321 * seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Roughly bell-shaped, with mean 0 and deviation 1. */
export function noise(random: () => number): number {
  return 2 * (random() + random() + random() - 1.5);
}

/** n rows of scaled features, whose targets follow the model [w, b] give or take `spread`. */
export function scaledData(n: number, w: Vector, b: number, spread: number): Data {
  const random = seeded(1);
  const X = upTo(n).map(() => w.map(() => noise(random)));
  return { X, y: X.map((row) => dotProduct(row, w) + b + spread * noise(random)) };
}

export const RAW_FEATURES = ["lot area", "living area", "bedrooms", "year built"];

/** n made-up houses with their features unscaled, and prices in dollars. */
export function rawHouses(n: number, seed: number): Data {
  const random = seeded(seed);
  const X = upTo(n).map(() => {
    const size = noise(random);
    const [lot, living, bedrooms] = [
      9000 + 2500 * noise(random),
      1700 + 400 * size,
      3 + 0.4 * size + 0.6 * noise(random),
    ];
    return [lot, living, Math.max(1, bedrooms), 1930 + 90 * random()].map(Math.round);
  });
  return {
    X,
    y: X.map((row) => Math.round(dotProduct(row, [4, 115, -3000, 850]) - 1_650_000 + 20_000 * noise(random))),
  };
}
