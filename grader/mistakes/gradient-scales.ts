import type { Matrix, Vector } from "@vecgrade/linalg";

/** The ways to get the constant in front of Xᵀe wrong, each as a multiple of the right gradient. */
export const wrongGradientScales: Record<string, (X: Matrix) => number> = {
  "The sign is flipped. With e = y − p the gradient is −(2/n) Xᵀe; with p − y there is no minus.": () => -1,
  "The factor 2 is missing. It comes from differentiating the square.": () => 1 / 2,
  "This adds up over the rows, but does not divide by n. The loss is a mean, so its gradient is too.": (X) => X.length,
  "This is the gradient of the CS229 cost, ½ Σ(p − y)². This course uses the mean squared error, so multiply by 2/n.": (
    X,
  ) => X.length / 2,
  "This is the plain Xᵀe. Multiply it by −2/n.": (X) => -X.length / 2,
  "This is Xᵀe / n. The factor −2 is missing.": () => -1 / 2,
  "This divides by n twice.": (X) => 1 / X.length,
  "This divides by the number of columns. n is the number of rows, and after a transpose that is no longer `.length`.":
    (X) => X.length / X[0].length,
};

/** Those, and the slips that belong to the running example of ten houses and to a cost with a ½ in front. */
export const allGradientScales: typeof wrongGradientScales = {
  ...wrongGradientScales,
  "This always divides by 10. Other data has other sizes, so divide by the number of rows.": (X) => X.length / 10,
  "This divides by 2n. The 2 comes from differentiating the square, so it goes on top: −2/n.": () => 1 / 4,
  "The factor in front is −2/n. This has the opposite sign, and does not divide by n.": (X) => -X.length,
};

export const scaled = (v: Vector, factor: number): Vector => v.map((x) => factor * x);
