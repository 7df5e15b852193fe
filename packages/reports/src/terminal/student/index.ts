export { type Advice, adviceLines } from "./advice.ts";
export { type Hints, hintPage } from "./hints.ts";
export { watchScreen } from "./watch-screen.ts";
export type { WatchView } from "./watch-view.ts";
