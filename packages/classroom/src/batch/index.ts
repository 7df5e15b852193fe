export { progressOn } from "./progress.ts";
export { type BatchOptions, runBatch } from "./run-batch.ts";
export { tell } from "./tell.ts";
