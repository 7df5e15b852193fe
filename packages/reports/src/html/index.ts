export { type Html, html, page } from "./markup.ts";
export { type FinalMark, htmlReport } from "./report.ts";
