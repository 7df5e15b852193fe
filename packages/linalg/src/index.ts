export { dotProduct, matmul } from "./products.ts";
export { colVector, flatten, transpose } from "./reshape.ts";
export type { Matrix, Vector } from "./shape.ts";
export { solve } from "./solve.ts";
