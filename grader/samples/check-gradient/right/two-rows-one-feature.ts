// One input of two rows and one feature, with the gradient worked out on paper.
type Gradient = (X: number[][], y: number[], w: number[], b: number) => [number[], number];

export function isCorrectGradient(candidate: Gradient): boolean {
  // The errors are 2 and 3.
  const [dw, db] = candidate([[1], [3]], [5, 10], [2], 1);
  return dw.length === 1 && Math.abs(dw[0] + 11) < 1e-6 && Math.abs(db + 5) < 1e-6;
}
