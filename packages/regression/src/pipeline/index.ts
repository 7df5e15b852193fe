export { type Dataset, datasetOf } from "./dataset.ts";
export type { DescentOptions, DescentSettings } from "./descent-settings.ts";
export { type Errors, type Fit, type FitOptions, fit } from "./fit.ts";
export type { LossPoint } from "./history.ts";
export { seededRandom } from "./random.ts";
