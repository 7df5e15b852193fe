import { withKernels } from "./kernels.ts";

/** Some rows of a matrix: `width` columns of one length, one after another. */
export type Block = { entries: Float64Array; width: number };

/**
 * The square R of A = QR, once each column of A has been multiplied by its scale. That is a power of two which keeps
 * squares from overflowing, or NaN if the column holds a value that is not finite.
 */
export type Triangle = Block & { scales: Float64Array };

/** The kernels work on this many rows at a time, and need spare columns: see assembly/panel.ts and triangle.ts. */
const PANEL_ROWS = 128;
const SPARE = 3;

/** Householder QR of a block, with Q left out. Its columns may be dependent, and it may have any number of rows. */
export function triangleOf(block: Block): Triangle {
  return absorb(block);
}

/** The triangle of two matrices, one on top of the other, from the triangle of each. */
export function mergeTriangles(top: Triangle, bottom: Triangle): Triangle {
  if (top.width !== bottom.width) throw new RangeError(`The widths ${top.width} and ${bottom.width} differ`);
  return absorb(bottom, { top, scales: top.scales.map((scale, j) => Math.min(scale, bottom.scales[j])), bottom });
}

function absorb(block: Block, merging?: { top: Triangle; bottom: Triangle; scales: Float64Array }): Triangle {
  const { width } = block;
  const rows = rowsOf(block);
  const stride = width + SPARE;
  const lengths = { R: (width + 1) * stride, panel: stride * PANEL_ROWS, factors: width, data: block.entries.length };
  return withKernels(lengths, (kernels, { R, panel, factors, data }) => {
    data.set(block.entries);
    if (merging) {
      const { top, bottom, scales } = merging;
      for (let j = 0; j < width; j++) {
        factors[j] = scales[j] / bottom.scales[j];
        for (let i = 0; i <= j; i++) R[i * stride + j] = top.entries[j * width + i] * (scales[j] / top.scales[j]);
      }
    } else kernels.findScales(data.byteOffset, rows, width, factors.byteOffset);
    kernels.absorb(R.byteOffset, data.byteOffset, rows, width, factors.byteOffset, panel.byteOffset);
    const entries = new Float64Array(width * width);
    for (let j = 0; j < width; j++) for (let i = 0; i <= j; i++) entries[j * width + i] = R[i * stride + j];
    return { entries, width, scales: merging?.scales ?? factors.slice() };
  });
}

/**
 * Aᵀ(y − Ax) in twice the precision of a float64, where the block's columns times `scales` are A and then y.
 * Entry j of x is `x[j] + rests[j]`. Entry j of the result is the exact sum of the four numbers from 4j on.
 */
export function momentsOf(block: Block, scales: Float64Array, x: Float64Array, rests: Float64Array): Float64Array {
  const { width } = block;
  const rows = rowsOf(block);
  const d = width - 1;
  if (scales.length !== width || x.length !== d || rests.length !== d) {
    throw new RangeError(`A block of ${width} columns needs ${width} scales and ${d} unknowns`);
  }
  const panel = (width + SPARE) * PANEL_ROWS;
  return withKernels({ sums: 4 * d, panel, scales: width, x: d, rests: d, data: rows * width }, (kernels, held) => {
    held.data.set(block.entries);
    held.scales.set(scales);
    held.x.set(x);
    held.rests.set(rests);
    const at = (name: keyof typeof held): number => held[name].byteOffset;
    kernels.addMoments(at("sums"), at("data"), rows, width, at("scales"), at("panel"), at("x"), at("rests"));
    return held.sums.slice();
  });
}

function rowsOf({ entries, width }: Block): number {
  const rows = entries.length / width;
  if (Number.isInteger(width) && Number.isInteger(rows) && rows > 0) return rows;
  throw new RangeError(`${entries.length} entries do not make ${width} columns of one or more rows`);
}
