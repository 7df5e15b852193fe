export { addOnesColumn, gradientFolded, predictFolded, trainFolded } from "./folded.ts";
export { errorsAll, gradientAll, lossAll, type Model, predictAll, trainAll } from "./matrix-form.ts";
