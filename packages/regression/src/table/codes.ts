// The codes of ASCII characters. The bundler writes a constant in only if its module imports nothing.
export const TAB = 9;
export const RETURN = 13;
export const SPACE = 32;
export const QUOTE = 34;
export const PLUS = 43;
export const MINUS = 45;
export const ZERO = 48;
export const UPPER_E = 69;
export const BACKSLASH = 92;
export const LOWER_E = 101;
