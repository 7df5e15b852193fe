export { highlight, LISTING_STYLE, linesOf, numberedLine, SIDES_STYLE } from "./listing.ts";
export { type Content, type Html, html, PAGE_STYLE, page } from "./markup.ts";
export { htmlReport } from "./report.ts";
