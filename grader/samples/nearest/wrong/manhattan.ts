// Adds up the gaps, and not their squares.
export function predictNearest(X, y, newX) {
  const predictions = [];
  for (const point of newX) {
    let best = 0;
    let least = Infinity;
    for (let i = 0; i < X.length; i++) {
      let distance = 0;
      for (let j = 0; j < point.length; j++) distance += Math.abs(X[i][j] - point[j]);
      if (distance < least) [best, least] = [i, distance];
    }
    predictions.push(y[best]);
  }
  return predictions;
}

export function leaveOneOutError(X, y) {
  let total = 0;
  for (let i = 0; i < X.length; i++) {
    const isOther = (_, k) => k !== i;
    total += (y[i] - predictNearest(X.filter(isOther), y.filter(isOther), [X[i]])[0]) ** 2;
  }
  return total / X.length;
}
