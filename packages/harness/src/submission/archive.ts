export { causeOf, type Entry, fileEntry, Unreadable } from "./entry.ts";
export { folderEntries } from "./folder.ts";
export { submissionOf } from "./gather.ts";
export { LIMITS } from "./limits.ts";
export { isClutter, isSource, isZip } from "./names.ts";
export { refused } from "./submission.ts";
export { openZip, type Zip } from "./zip.ts";
