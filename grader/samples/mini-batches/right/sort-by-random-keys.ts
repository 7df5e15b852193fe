// Gives each row a random key and sorts by it, which is fair.
export function sampledBatch(n, size, random) {
  return Array.from({ length: size }, () => Math.floor(random() * n));
}
export function shuffledBatches(n, size, random) {
  let a = [...Array(n).keys()];
  const swap = (i, j) => {
    [a[i], a[j]] = [a[j], a[i]];
  };
  a = a
    .map((i) => [random(), i])
    .sort((p, q) => p[0] - q[0])
    .map((p) => p[1]);
  const out = [];
  for (let k = 0; k < n; k += size) out.push(a.slice(k, k + size));
  return out;
}
