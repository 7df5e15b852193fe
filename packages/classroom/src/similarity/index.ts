export { compareClass } from "./compare.ts";
export { similarityJson } from "./json.ts";
export { similarityPage } from "./page.ts";
export { similarityText } from "./terminal.ts";
