export { type Dataset, datasetOf } from "./dataset.ts";
export type { LossPoint } from "./descent.ts";
export type { DescentOptions, DescentSettings } from "./descent-settings.ts";
export { fitExact } from "./exact.ts";
export { type Fit, type FitOptions, fit, seededRandom } from "./fit.ts";
export type { Errors } from "./measure.ts";
