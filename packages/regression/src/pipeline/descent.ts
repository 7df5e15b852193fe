import { descend, type Examples } from "@vecgrade/linalg/tuned";
import type { Random } from "../batches.ts";
import type { Model } from "../matrix-form.ts";
import { type Scaler, scalerOf, unscaleModel } from "../scaling.ts";
import { reshuffledEpochs, withReplacement } from "./batch-stream.ts";
import { condense, worthCondensing } from "./condense.ts";
import type { Dataset } from "./dataset.ts";
import { type DescentOptions, type DescentSettings, SCHEDULES, settle } from "./descent-settings.ts";
import { LossCurve, type LossPoint } from "./history.ts";

export type Progress = (done: number, steps: number) => void;

/** Batch or stochastic descent on scaled features. The model is in the data's own units. */
export function fitByDescent(
  data: Dataset,
  stochastic: boolean,
  options: DescentOptions & { onProgress?: Progress },
  random: Random,
): { model: Model; settings: DescentSettings; history: LossPoint[] } {
  const scaler = scalerOf(data.columns);
  const scaled = scaledExamples(data, scaler);
  const settings = settle(scaled, stochastic, options);
  const { steps, batchSize } = settings;
  const draw = settings.sampling === "replace" ? withReplacement : reshuffledEpochs;
  const curve = new LossCurve(stochastic);
  const { average } = descend(!stochastic && worthCondensing(scaled, steps) ? condense(data, scaler) : scaled, {
    steps,
    stepSize: SCHEDULES[settings.schedule](settings.lr, steps),
    batches: batchSize ? draw(data.y.length, batchSize, random) : undefined,
    averageFrom: settings.average ? Math.floor(steps / 2) : undefined,
    onLosses(losses, first) {
      curve.add(losses, first);
      options.onProgress?.(first + losses.length, steps);
    },
  });
  return { model: unscaleModel(...average, scaler), settings, history: curve.points };
}

function scaledExamples({ columns, y }: Dataset, { mean, std }: Scaler): Examples {
  const features = new Float64Array(columns.length);
  const row = (i: number): Float64Array => {
    for (let j = 0; j < features.length; j++) features[j] = (columns[j][i] - mean[j]) / std[j];
    return features;
  };
  return { d: columns.length, y, row };
}
