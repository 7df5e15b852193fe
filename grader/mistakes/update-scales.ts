import type { Matrix } from "@vecgrade/linalg";
import { wrongGradientScales } from "./gradient-scales.ts";

/** For checks that see updates but no gradient. They cannot tell a flipped gradient from an update that adds it. */
export const wrongUpdateScales: Record<string, (X: Matrix) => number> = {
  ...Object.fromEntries(Object.entries(wrongGradientScales).filter(([, scale]) => scale([[0]]) !== -1)),
  "Each update goes uphill. Subtract the gradient, which is −(2/n) Xᵀe with e = y − p: check both signs.": () => -1,
};
