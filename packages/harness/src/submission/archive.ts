export { causeOf, type Entry, failedEntry, fileEntry, Unreadable } from "./entry.ts";
export { folderEntries } from "./folder.ts";
export { submissionOf } from "./gather.ts";
export { ARCHIVE, answerLanguage, isClutter, isSource, isTar } from "./names.ts";
export { refused } from "./submission.ts";
export { openTar } from "./tar.ts";
export { openZip } from "./zip.ts";
