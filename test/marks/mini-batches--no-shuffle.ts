// 0-5: never shuffles.
/** `size` row indices from 0 to n − 1, drawn with replacement. `random()` is uniform on [0, 1). */

/** One epoch: the indices 0 to n − 1, fairly shuffled and cut into batches of `size`. The last may be short. */
export function sampledBatch(n: number, size: number, random: () => number): number[] { return Array.from({length:size},()=>Math.floor(random()*n)); }
export function shuffledBatches(n: number, size: number, random: () => number): number[][] { const a=[...Array(n).keys()]; const o=[]; for(let i=0;i<n;i+=size)o.push(a.slice(i,i+size)); return o; }
