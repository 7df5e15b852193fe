export { type Advice, adviceLines, type Hints, hintPage } from "./help.ts";
export { type WatchView, watchScreen } from "./watch-screen.ts";
