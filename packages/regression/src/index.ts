export { mse, rmse, rSquared, type Split, splitRows } from "./evaluation.ts";
export { DependentColumnsError } from "./exact/householder.ts";
export { fitExact, leastSquares } from "./exact/least-squares.ts";
export {
  addOnesColumn,
  errorsAll,
  gradientAll,
  gradientFolded,
  lossAll,
  lossHistory,
  type Model,
  pickStepSize,
  predictAll,
  predictFolded,
  solveNormal,
  trainAll,
  trainFolded,
} from "./matrix-form.ts";
export { applyScaler, fitScaler, type Scaler, unscaleModel } from "./scaling.ts";
export {
  constantSchedule,
  cosineSchedule,
  exponentialSchedule,
  linearSchedule,
  type Random,
  type Schedule,
  type SgdResult,
  sampledBatch,
  shuffledBatches,
  trainSgd,
} from "./stochastic.ts";
