export type { Download, HandIn, Hints, Person, Platform } from "./hand-in.ts";
export { openDownload } from "./open.ts";
