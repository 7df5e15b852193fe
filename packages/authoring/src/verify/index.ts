export { summary } from "./summary.ts";
export { verify } from "./verify.ts";
