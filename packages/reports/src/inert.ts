/** Control characters, line and paragraph separators, the marks that reorder text, and what XML cannot hold. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text with every unprintable character but the line feed spelled out, as JavaScript and JSON spell it. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => (character === "\n" ? character : escaped(character)));

export const oneLine = (text: string): string => printable(text).replaceAll("\n", "\\n");

/** CI runners obey `::command` at the start of a line, even an indented one, and `##[command]` anywhere. */
export const withoutCommands = (text: string): string =>
  text.replace(/^(\s*):(?=:)/gm, "$1\\u003a").replace(/#(?=#(?:vso)?\[)/g, "\\u0023");
