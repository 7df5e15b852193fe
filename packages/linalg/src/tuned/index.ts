export { type Descent, descend, trainAll } from "./descend.ts";
export { DivergenceError } from "./divergence.ts";
export { type Examples, examplesOf } from "./examples.ts";
export { matmul } from "./matmul.ts";
export type { Batches } from "./mini-batch.ts";
export type { DescentPlan } from "./plan.ts";
