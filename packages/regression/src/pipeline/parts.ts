import type { Matrix, Vector } from "@vecgrade/linalg";
import { examplesOf } from "@vecgrade/linalg/tuned";
import { numbered } from "../exact/least-squares.ts";
import { columnsIn, type Dataset, selectRows } from "./dataset.ts";

/** A dataset that need not fit in memory. No part is empty, and each may be overwritten by the next. */
export type Parts = { names: string[]; rows: number; parts: () => Iterable<Dataset>; whole?: Dataset };

export function inOnePart(data: Dataset): Parts {
  return { names: data.names, rows: data.y.length, parts: () => [data], whole: data };
}

/** Not a power of two, with which every column would fall on the same few lines of the cache. */
const PART_ROWS = 520;

/** Nested arrays a few rows at a time, which is quicker than finding memory for a copy of them all. Shapes: n×d, n. */
export function partsOf(X: Matrix, y: Vector): Parts {
  const entries = new Float64Array(examplesOf(X, y).d * Math.min(PART_ROWS, X.length));
  const [names, targets] = [numbered(X), new Float64Array(y)];
  function* parts(): Generator<Dataset> {
    for (let first = 0; first < X.length; first += PART_ROWS) {
      const y = targets.subarray(first, first + PART_ROWS);
      yield { names, columns: columnsIn(entries, X, first, y.length), y };
    }
  }
  return { names, rows: X.length, parts };
}

/** All the rows at once. */
export function collect({ names, rows, parts, whole }: Parts): Dataset {
  if (whole) return whole;
  const data = { names, columns: names.map(() => new Float64Array(rows)), y: new Float64Array(rows) };
  let at = 0;
  for (const { columns, y } of parts()) {
    for (const [j, column] of columns.entries()) data.columns[j].set(column, at);
    data.y.set(y, at);
    at += y.length;
  }
  return data;
}

/** The given rows, which are distinct and in rising order. */
export function selectParts(data: Parts, rows: Int32Array): Parts {
  if (data.whole) return inOnePart(selectRows(data.whole, rows));
  function* parts(): Generator<Dataset> {
    let [first, next] = [0, 0];
    for (const part of data.parts()) {
      const from = next;
      while (next < rows.length && rows[next] < first + part.y.length) next++;
      const within = rows.slice(from, next).map((row) => row - first);
      if (within.length > 0) yield selectRows(part, within);
      first += part.y.length;
    }
  }
  return { names: data.names, rows: rows.length, parts };
}
