// Shuffles the rows fairly, and then the batches as well, so the short one may come early.
export const sampledBatch = (n, s, r) => Array.from({ length: s }, () => (r() * n) | 0);
export function shuffledBatches(n, s, r) {
  const a = [],
    o = [];
  for (let i = 0; i < n; i++) a.splice((r() * (i + 1)) | 0, 0, i);
  while (a.length) o.splice((r() * (o.length + 1)) | 0, 0, a.splice(0, s));
  return o;
}
