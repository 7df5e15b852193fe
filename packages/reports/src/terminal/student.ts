export { type Advice, adviceLines, type Hints, hintPage, repairOf, tracePage } from "./help.ts";
export { type WatchPage, type WatchView, watchScreen } from "./watch-screen.ts";
