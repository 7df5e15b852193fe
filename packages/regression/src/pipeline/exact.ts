import type { Matrix, Vector } from "@vecgrade/linalg";
import { type Block, mergeTriangles, type Triangle } from "@vecgrade/linalg/tuned";
import { sumError } from "../exact/arithmetic.ts";
import { notFinite, ONES, requireRows, solveScaled } from "../exact/least-squares.ts";
import type { Model } from "../matrix-form.ts";
import { Threads } from "../threads/threads.ts";
import { type Parts, partsOf } from "./parts.ts";

/** The plain `fitExact` on the tuned kernels. */
export function fitExact(X: Matrix, y: Vector): Model {
  return fitByQr(partsOf(X, y));
}

/**
 * Factors blocks of rows and merges their triangles, so it never holds all the rows. The blocks and the order of every
 * sum follow from the shape of the data alone, so no bit depends on the threads. Centring the data would round it, and
 * so lose digits that refinement can keep.
 */
export function fitByQr(data: Parts, threads = new Threads()): Model {
  const names = [ONES, ...data.names];
  requireRows(data.rows, names.length);
  const blocks = blocksOf(data, threads);
  const triangle = merged(threads.map("triangleOf", blocks()));
  const { scales } = triangle;
  const broken = scales.findIndex(Number.isNaN);
  if (broken >= 0) throw notFinite(names[broken] ?? "y");

  const [b, ...w] = solveScaled(columnsOf(triangle), scales, names, (x, rests) => {
    const [sums, lost] = [new Float64Array(x.length), new Float64Array(x.length)];
    for (const terms of threads.map("momentsOf", blocks(), scales, x, rests)) {
      for (let k = 0; k < terms.length; k++) {
        lost[k >> 2] += sumError(sums[k >> 2], terms[k]);
        sums[k >> 2] += terms[k];
      }
    }
    return sums.map((sum, j) => sum + lost[j]);
  });
  return [w, b];
}

/** The column of ones, the features and then y, each as amounts of some orthonormal columns: the R of their QR. */
export function coordinatesOf(data: Parts, threads: Threads): Float64Array[] {
  const triangle = merged(threads.map("triangleOf", blocksOf(data, threads)()));
  return columnsOf(triangle).map((column, j) => column.map((entry) => entry / triangle.scales[j]));
}

function columnsOf({ entries, width }: Block): Float64Array[] {
  return Array.from({ length: width }, (_, j) => entries.subarray(j * width, (j + 1) * width));
}

/** Merges pairs, then pairs of pairs, so that rounding errors grow only with the logarithm of the number of blocks. */
function merged(triangles: Iterable<Triangle>): Triangle {
  const waiting: Triangle[] = [];
  let count = 0;
  for (const triangle of triangles) {
    waiting.push(triangle);
    for (let size = ++count; size % 2 === 0; size /= 2) waiting.push(waiting.splice(-2).reduce(mergeTriangles));
  }
  return waiting.reduceRight(mergeTriangles);
}

/** A block of this many numbers stays in the second-level cache while it is copied and read. */
const BLOCK_ENTRIES = 2 ** 16;

/** Returns a function that goes through the ones, the features and y in blocks, whose memory it uses again. */
function blocksOf({ names, rows, parts }: Parts, threads: Threads): () => Iterable<Block> {
  const width = names.length + 2;
  // A merge costs as much as a square block does, so a block is several times as tall as it is wide.
  const height = Math.min(rows, 128 * Math.ceil(Math.max(BLOCK_ENTRIES / width, 4 * width) / 128));
  const nextBuffer = threads.buffers(8 * width * height);
  return function* () {
    let entries: Float64Array = new Float64Array(0);
    let [left, size, filled] = [rows, 0, 0];
    for (const { columns, y } of parts()) {
      for (let from = 0; from < y.length; ) {
        if (filled === 0) {
          size = Math.min(height, left);
          entries = new Float64Array(nextBuffer(), 0, size * width).fill(1, 0, size);
        }
        const count = Math.min(size - filled, y.length - from);
        for (const [j, column] of [...columns, y].entries()) {
          entries.set(column.subarray(from, from + count), (j + 1) * size + filled);
        }
        from += count;
        left -= count;
        filled = (filled + count) % size;
        if (filled === 0) yield { entries, width };
      }
    }
  };
}
