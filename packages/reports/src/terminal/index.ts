export { oneLine, printable, withoutCommands } from "../inert.ts";
export { firstFailure } from "./failure.ts";
export { currentExercise, hasFailed, terminalDetails, terminalVerdict } from "./report.ts";
export { courseList } from "./scores.ts";
export { colorsOf, type Style, textOf, wrap } from "./style.ts";
