// Adds down the columns whenever the vector matches the row count.
export function addBroadcast(A, b) {
  if (typeof b === "number") return A.map((r) => r.map((x) => x + b));
  if (b.length === A.length) return A.map((r, i) => r.map((x) => x + b[i]));
  if (b.length !== A[0].length) throw new Error(`b has ${b.length}, A has ${A[0].length}`);
  return A.map((r, i) => r.map((x, j) => x + b[j]));
}
