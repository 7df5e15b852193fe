export { type Content, type Html, html } from "./markup.ts";
export { page } from "./page.ts";
export { type FinalMark, htmlReport } from "./report.ts";
