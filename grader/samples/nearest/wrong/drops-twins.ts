// Leaves out every row with the same features.
export function predictNearest(X, y, newX) {
  const predictions = [];
  for (const point of newX) {
    let best = 0;
    let least = Infinity;
    for (let i = 0; i < X.length; i++) {
      let distance = 0;
      for (let j = 0; j < point.length; j++) distance += (X[i][j] - point[j]) ** 2;
      if (distance < least) [best, least] = [i, distance];
    }
    predictions.push(y[best]);
  }
  return predictions;
}

export function leaveOneOutError(X, y) {
  let total = 0;
  for (let i = 0; i < X.length; i++) {
    const isOther = (_, k) => String(X[k]) !== String(X[i]);
    total += (y[i] - predictNearest(X.filter(isOther), y.filter(isOther), [X[i]])[0]) ** 2;
  }
  return total / X.length;
}
