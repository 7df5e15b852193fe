// Swaps each place with any place at all, the subtlest of the usual biases.
export function sampledBatch(n, size, random) {
  return Array.from({ length: size }, () => Math.floor(random() * n));
}
export function shuffledBatches(n, size, random) {
  let a = [...Array(n).keys()];
  const swap = (i, j) => {
    [a[i], a[j]] = [a[j], a[i]];
  };
  for (let i = 0; i < n; i++) swap(i, Math.floor(random() * n));
  const out = [];
  for (let k = 0; k < n; k += size) out.push(a.slice(k, k + size));
  return out;
}
