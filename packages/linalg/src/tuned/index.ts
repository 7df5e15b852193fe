export { type Block, mergeTriangles, momentsOf, type Triangle, triangleOf } from "./blocks.ts";
export { type Descent, type DescentPlan, descend, trainAll } from "./descend.ts";
export { DivergenceError } from "./divergence.ts";
export { type Batches, type Examples, examplesOf } from "./layouts.ts";
export { matmul } from "./matmul.ts";
