// Takes anything with no length for a number, and so an empty vector too.
export function addBroadcast(A, b) {
  if (!b.length) return A.map((r) => r.map((x) => x + b));
  if (b.length !== A[0].length) throw new Error(`b has ${b.length}, A has ${A[0].length}`);
  return A.map((r, i) => r.map((x, j) => x + b[j]));
}
