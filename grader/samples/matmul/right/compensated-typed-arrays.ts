// Compensated sums and typed arrays; the library is called only by an experiment at the top level.
import * as la from "@vecgrade/linalg";
export function dotProduct(a: la.Vector, b: la.Vector) {
  let s = 0,
    c = 0;
  a.forEach((x, i) => {
    const y = x * b[i] - c,
      t = s + y;
    c = t - s - y;
    s = t;
  });
  return s;
}
export function transpose(A) {
  const f = Float64Array.from(A.flat()),
    d = A[0].length;
  return Array.from({ length: d }, (_, j) => f.filter((_, k) => k % d == j));
}
export const matmul = (A, B) => transpose(transpose(B).map((c) => A.map((r) => dotProduct(r, c))));
console.log(la.matmul([[1]], [[2]]));
