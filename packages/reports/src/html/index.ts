export { type Content, type Html, html } from "./markup.ts";
export { page } from "./page.ts";
export { htmlReport } from "./report.ts";
