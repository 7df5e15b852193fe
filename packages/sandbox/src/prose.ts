const PROSE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

// Both are quick guesses, which a regular expression or a template in the source can mislead.
export const withoutComments = (source: string): string =>
  source.replace(PROSE, (text) => (text.startsWith("/") ? " " : text));

/** With neither comments nor quoted strings. */
export const withoutProse = (source: string): string => source.replace(PROSE, " ");
