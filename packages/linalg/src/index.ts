export { add, multiplyEntries, ones, scale, subtract } from "./entrywise.ts";
export { colVector, dotProduct, flatten, type Matrix, matmul, transpose, type Vector } from "./matrix.ts";
export { solve } from "./solve.ts";
