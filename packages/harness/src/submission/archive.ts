export { submissionOf } from "./gather.ts";
export { ARCHIVE, answerLanguage, isClutter, isSource, isTar } from "./names.ts";
export { folderEntries } from "./read.ts";
export { causeOf, failedEntry, fileEntry, type ListedEntry, refused, Unreadable } from "./submission.ts";
export { openTar } from "./tar.ts";
export { openZip } from "./zip.ts";
