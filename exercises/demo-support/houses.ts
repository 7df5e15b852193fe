import type { Matrix, Vector } from "@vecgrade/linalg";

/**
 * Ten made-up houses. The features are living area, bedrooms, age and lot area, each scaled to mean 0 and
 * deviation 1 (to two decimals). Prices are in thousands.
 */
export const houses: { X: Matrix; y: Vector } = {
  X: [
    [-1.51, -1.44, 0.96, -0.79],
    [-1.1, -1.44, -0.96, -1.46],
    [-0.9, -0.33, 1.6, 0.55],
    [-0.46, -0.33, -1.18, -1.03],
    [-0.29, 0.78, 0.59, -0.18],
    [0.1, -0.33, -0.8, 1.28],
    [0.41, 0.78, 1.18, -0.61],
    [0.75, -0.33, -0.16, 0.24],
    [1.19, 1.89, -1.34, 0.06],
    [1.8, 0.78, 0.11, 1.95],
  ],
  y: [178, 231, 214, 292, 262, 346, 305, 371, 424, 437],
};

export const FEATURES = ["living area", "bedrooms", "age", "lot area"];

/** The names of [b, ...w]. */
export const PARAMETERS = ["bias", ...FEATURES];
