// Returns the column means as a 1×d matrix.
import { add, colVector, dotProduct, flatten, matmul, multiplyEntries, ones, scale, subtract, transpose } from "@vecgrade/linalg";

export const rowSums = (X) => flatten(matmul(ones(1, X[0].length), transpose(X)));
export const columnSums = (X) => rowSums(transpose(X));
export const columnMeans = (X) => matmul(scale(ones(1, X.length), 1 / X.length), X);
export const outer = (a, b) => matmul(colVector(a), transpose(colVector(b)));
export const centre = (X) => subtract(X, matmul(scale(ones(X.length, X.length), 1 / X.length), X));
export const gram = (X) => matmul(X, transpose(X));
export const squaredLengths = (X) => columnSums(transpose(multiplyEntries(X, X)));
export const squaredDistances = (A, B) => add(add(matmul(multiplyEntries(A, A), ones(A[0].length, B.length)), matmul(ones(A.length, A[0].length), transpose(multiplyEntries(B, B)))), matmul(scale(A, -2), transpose(B)));
export const predictMany = (X, W, b) => add(matmul(X, W), outer(flatten(ones(X.length, 1)), b));
export const meanSquaredError = (X, y, w) => squaredLengths(subtract([y], matmul([w], transpose(X))))[0] / y.length;
