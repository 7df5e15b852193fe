export { highlight, LISTING_STYLE, numberedLine } from "./listing.ts";
export { type Content, type Html, html, page } from "./markup.ts";
export { type FinalMark, htmlReport } from "./report.ts";
