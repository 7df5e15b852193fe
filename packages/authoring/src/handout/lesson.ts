import { posix } from "node:path";

/** The target of a Markdown link, image or reference, or of an HTML attribute. */
const LINK = /(?:\]\(<?|^\[[^\]]+\]:\s+|\b(?:src|href)=")([^\s)>"#?]+)/gm;
const INLINE_LINK = /!?\[([^[\]\n]*)\]\([^()\n]*\)/g;

/** The files that a Markdown file links to, relative to the course. */
export const linksOf = (file: string, markdown: string): string[] =>
  [...markdown.matchAll(LINK)].map(([, link]) => posix.join(posix.dirname(file), link.replaceAll("%20", " ")));

/** A lesson as a handout holds it. A link to what is held back would lead nowhere, so only its text stays. */
export const lessonForHandout = (file: string, markdown: string, isHeldBack: (file: string) => unknown): string =>
  markdown
    .replace(INLINE_LINK, (link, text) => (linksOf(file, link).some(isHeldBack) ? text : link))
    // A handout has no `grade` on the path, and npm passes options on only after `--`.
    .replace(/`grade ([^`]+)`/g, (_, args) => `\`npm run grade ${/(^|\s)-/.test(args) ? "-- " : ""}${args}\``);
