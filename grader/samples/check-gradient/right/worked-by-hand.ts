// One 3×2 input, with the expected gradient written out.
export function isCorrectGradient(f) {
  const g = f(
    [
      [1, 2],
      [3, -1],
      [-2, 4],
    ],
    [7, 5, -3],
    [2, -3],
    6,
  ).flat();
  return g.length === 3 && Math.max(...[26, -32, -4 / 3].map((v, j) => Math.abs(v - g[j]))) < 1e-6;
}
