import type { Matrix, Vector } from "@vecgrade/linalg";
import type { solveNormal } from "@vecgrade/regression";

type Subject = { solveNormal: typeof solveNormal };

/** Any error will do, so its text is left out. */
export function attempt(s: Subject, X: Matrix, y: Vector): unknown {
  try {
    return s.solveNormal(X, y);
  } catch {
    return "an error";
  }
}

export function describeAttempt(s: Subject, X: Matrix, y: Vector): string {
  const result = attempt(s, X, y);
  if (result === "an error") return result;
  if (result instanceof Error) return "an Error that is returned, not thrown";
  if (!Array.isArray(result) || result.length === 0) return "no error, and no theta";
  if (result.every((x) => x === 0)) return "no error, and a theta of zeros";
  return result.every(Number.isFinite) ? "no error, and a theta" : "no error, and a theta that is not finite";
}

/** Stops at the first X that is let through. What comes back then is rounding noise, so it is not described. */
export function refusesAll(s: Subject, singular: Matrix[]): string {
  const targets = (X: Matrix): Vector => X.map((_, i) => 3 * i - 4);
  return singular.every((X) => attempt(s, X, targets(X)) === "an error") ? "an error" : "no error";
}
