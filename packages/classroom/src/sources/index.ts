export type { Download, HandIn, Person, Platform } from "./hand-in.ts";
export { openDownload } from "./open.ts";
