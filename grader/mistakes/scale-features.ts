import type { Mistake } from "@vecgrade/harness";
import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { applyScaler, fitScaler, unscaleModel } from "@vecgrade/regression";
import type { Mistakes } from "./table.ts";

type Exports = { fitScaler: typeof fitScaler; applyScaler: typeof applyScaler; unscaleModel: typeof unscaleModel };
type Wrong = Mistake<Exports>;

const sum = (values: Vector): number => values.reduce((total, x) => total + x, 0);
const meanOf = (values: Vector): number => sum(values) / values.length;
const offsets = (column: Vector): Vector => column.map((x) => x - meanOf(column));
const squares = (column: Vector): number => dotProduct(offsets(column), offsets(column));
const deviation = (column: Vector): number => Math.sqrt(squares(column) / column.length);
const isConstant = (column: Vector): boolean => column.every((x) => x === column[0]);

/** `std` decides every column, constant or not. */
const unguarded = (std: (column: Vector, X: Matrix) => number, mean = meanOf): Wrong => ({
  fitScaler: (X) => ({ mean: transpose(X).map(mean), std: transpose(X).map((column) => std(column, X)) }),
});
const spread = (std: (column: Vector, X: Matrix) => number, mean = meanOf): Wrong =>
  unguarded((column, X) => (isConstant(column) ? 1 : std(column, X)), mean);

const scaling = (entry: (x: number, mean: number, std: number) => number): Wrong => ({
  applyScaler: (X, { mean, std }) => X.map((row) => row.map((x, j) => entry(x, mean[j], std[j]))),
});

/** `bias` gets the shift Σ w·mean of the new weights, and that of the old ones. */
const unscaling = (weight: (w: number, std: number) => number, bias: typeof shifted): Wrong => ({
  unscaleModel(w, b, { mean, std }): unknown {
    const raw = w.map((value, j) => weight(value, std[j]));
    return [raw, bias(b, dotProduct(raw, mean), dotProduct(w, mean))];
  },
});
const divided = (w: number, std: number): number => w / std;
const multiplied = (w: number, std: number): number => w * std;
const shifted = (b: number, shift: number, _oldShift: number): number => b - shift;

export const mistakes: Mistakes<Exports> = {
  "This is the sample deviation, which divides by n − 1. Divide by n.": [
    spread((column) => Math.sqrt(squares(column) / (column.length - 1))),
  ],
  "This is the variance. The deviation is its square root.": spread((column) => deviation(column) ** 2),
  "The squares are added up, but not averaged. Divide by n, and take the square root last.": [
    spread((column) => Math.sqrt(squares(column))),
    spread((column) => Math.sqrt(squares(column)) / column.length),
  ],
  "This is the mean distance from the mean. Square the distances, average them, and then take the root.": spread(
    (column) => meanOf(offsets(column).map(Math.abs)),
  ),
  "This is the range, largest minus smallest. The task asks for the mean and the deviation.": [
    meanOf,
    (column: Vector): number => Math.min(...column),
  ].map((centre) => spread((column) => Math.max(...column) - Math.min(...column), centre)),
  "The distances from the mean are not squared, so they cancel out. Square each with ** 2.": spread(() => 0),
  "Return an object, { mean, std }, and not a pair.": { fitScaler: (X) => Object.values(fitScaler(X)) },
  "The entries are squared as they are. Subtract the mean from each one first.": spread((column) =>
    Math.sqrt(dotProduct(column, column) / column.length),
  ),
  "The mean is the column's sum. Divide it by n.": spread(deviation, sum),
  "This divides by the number of columns. n is the number of rows.": [
    spread((column, X) => Math.sqrt(squares(column) / X[0].length)),
    {
      fitScaler(X): unknown {
        const mean = transpose(X).map((column) => sum(column) / X[0].length);
        const std = mean.map((m, j) => Math.sqrt(sum(X.map((row) => (row[j] - m) ** 2)) / X[0].length));
        return { mean, std };
      },
    },
  ],
  "This measures each row. A feature is a column, so work on transpose(X).": {
    fitScaler: (X) => fitScaler(transpose(X)),
  },
  "This measures all the entries together. Each column needs its own mean and deviation.": {
    fitScaler(X): unknown {
      const { mean, std } = fitScaler(X.flat().map((x) => [x]));
      return { mean: X[0].map(() => mean[0]), std: X[0].map(() => std[0]) };
    },
  },
  "A column of equal entries gets a std of 0, or next to it, and scaling would divide by that. Give it std 1.":
    unguarded(deviation),
  "A small number stands in for a deviation of 0. Give a column of equal entries std 1, and leave the others exact.": [
    ...[1e-5, 1e-6, 1e-7, 1e-8].flatMap((tiny) => [
      unguarded((column) => deviation(column) + tiny),
      unguarded((column) => deviation(column) || tiny),
      unguarded((column) => Math.sqrt(deviation(column) ** 2 + tiny)),
    ]),
  ],
  "Rounding leaves the deviation of equal decimals just off 0, so a test for 0 misses it. Compare the entries themselves.":
    [
      unguarded((column) => deviation(column) || 1),
      unguarded((column) => (isConstant(column) && column[0] % 1 !== 0 ? Number.NaN : deviation(column) || 1)),
    ],
  "A constant column keeps its own mean. Only its std is replaced.": spread(deviation, (column) =>
    isConstant(column) ? 0 : meanOf(column),
  ),
  "A small deviation is replaced by 1. Only a column whose entries are all equal gets std 1, so compare the entries.": [
    spread((column) => Math.max(1, deviation(column))),
    spread((column) => (deviation(column) < 1e-6 ? 1 : deviation(column))),
  ],
  "A column counts as constant when only some of its entries are equal. Compare every one.": [
    spread((column) => (column[0] === column[1] ? 1 : deviation(column))),
    spread((column) => (column[0] === column.at(-1) ? 1 : deviation(column))),
  ],

  "The rows are scaled by their own figures. Use the scaler that is passed in, which describes the training rows.": {
    applyScaler: (X) => applyScaler(X, fitScaler(X)),
  },
  "Only the mean is divided. Put brackets round the difference: (x − mean) / std.": scaling((x, m, s) => x - m / s),
  "The division comes first. Subtract the mean, and then divide.": scaling((x, m, s) => x / s - m),
  "The mean is not subtracted.": scaling((x, _, s) => x / s),
  "The entries are centred, but not divided by std.": [scaling((x, m) => x - m), scaling((x, m, s) => (x - m) * s)],
  "The subtraction is the wrong way round. It is x − mean.": scaling((x, m, s) => (m - x) / s),
  "This divides by the variance. Divide by std itself.": scaling((x, m, s) => (x - m) / s ** 2),
  "A std of 1 gets special treatment. The same formula serves every column.": [
    scaling((x, m, s) => (s === 1 ? 0 : (x - m) / s)),
    scaling((x, m, s) => (s === 1 ? x : (x - m) / s)),
  ],
  "The figures are looked up by row. mean[j] and std[j] belong to column j.": {
    applyScaler: (X, { mean, std }) => X.map((row, i) => row.map((x) => (x - mean[i]) / std[i])),
  },

  "The weights are multiplied by std. Scaling divided each feature by std, so its weight is divided too.": [
    unscaling(multiplied, shifted),
    unscaling(multiplied, (b, shift) => b + shift),
    unscaling(multiplied, (b) => b),
    unscaling(multiplied, (b, _, oldShift) => b + oldShift),
    unscaling(multiplied, (b, _, oldShift) => b - oldShift),
    { unscaleModel: (w, b, scaler) => [w.map((x, j) => x * scaler.std[j]), unscaleModel(w, b, scaler)[1]] },
  ],
  "The weights are unchanged. Each one must take over its feature's division by std.": [
    unscaling((w) => w, shifted),
    { unscaleModel: (w, b, scaler) => [w, unscaleModel(w, b, scaler)[1]] },
  ],
  "The bias is unchanged. It must take over the subtraction of the means.": unscaling(divided, (b) => b),
  "The bias moves the wrong way. Scaling subtracted the means, so subtract Σ w·mean/std.": unscaling(
    divided,
    (b, shift) => b + shift,
  ),
  "The bias is corrected with the old weights. Use the new ones, which are already divided by std.": unscaling(
    divided,
    (b, _, oldShift) => b - oldShift,
  ),
  "The bias's correction is divided by std twice. The new weights already hold that division.": {
    unscaleModel(w, b, scaler): unknown {
      const [raw] = unscaleModel(w, b, scaler);
      return [raw, unscaleModel(raw, b, scaler)[1]];
    },
  },
  "The bias is corrected for the last feature only. Subtract a term for every feature.": {
    unscaleModel: (w, b, scaler) => [
      unscaleModel(w, b, scaler)[0],
      unscaleModel(
        w.map((x, j) => (j === w.length - 1 ? x : 0)),
        b,
        scaler,
      )[1],
    ],
  },
  "The old bias is lost. Subtract the correction from b.": unscaling(divided, (_, shift) => -shift),
  "Return the model as [w, b]: the list of weights, and then the bias.": [
    { unscaleModel: (...args) => unscaleModel(...args).toReversed() },
    { unscaleModel: (...args) => unscaleModel(...args).flat() },
  ],
};
