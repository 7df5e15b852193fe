export { oneLine, printable, withoutCommands } from "../inert.ts";
export { firstFailure } from "./failure.ts";
export { currentExercise, hasFailed, terminalReport } from "./report.ts";
export { checkTable, courseList, scoreLine } from "./scores.ts";
export { colorsOf, type Style, wrap } from "./style.ts";
