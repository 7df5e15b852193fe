export { progressOn } from "./progress.ts";
export { type BatchOptions, runBatch } from "./run-batch.ts";
export { summaryText } from "./summary.ts";
