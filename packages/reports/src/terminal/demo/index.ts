export { type Chart, chartLines } from "./chart.ts";
export { type Mishap, mishapText } from "./mishap.ts";
export { claimLines, columnLines } from "./text.ts";
