export { causeOf, type Entry, fileEntry } from "./entry.ts";
export { folderEntries } from "./folder.ts";
export { submissionOf } from "./gather.ts";
export { isClutter, isSource } from "./names.ts";
export { refused } from "./submission.ts";
export { openZip } from "./zip.ts";
