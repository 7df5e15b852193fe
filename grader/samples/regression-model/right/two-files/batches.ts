// A Fisher-Yates shuffle, cut with slice.
export function* epochOf(X, y, size, random) {
  const order = [...y.keys()];
  for (let i = order.length - 1; i > 0; i--) {
    const k = Math.floor(random() * (i + 1));
    [order[i], order[k]] = [order[k], order[i]];
  }
  for (let start = 0; start < order.length; start += size) {
    const picks = order.slice(start, start + size);
    yield { X: picks.map((i) => X[i]), y: picks.map((i) => y[i]) };
  }
}
