export type DecimalMark = "." | ",";

/** A cell's value if the decimal mark is a point, and if it is a comma. NaN where that makes it no number. */
export type Readings = Record<DecimalMark, number>;

/** With no grouping and no comma. `Number` alone would also take hexadecimal, "Infinity" and blanks. */
export const PLAIN_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** Thousands as in 1,234,567 or 1 234 567 or 1'234'567, and as in 12,34,567. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,\s'’])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})(?=\.|$)/;

export function isMissing(trimmed: string): boolean {
  return trimmed === "" || (trimmed.length === 2 && trimmed.toUpperCase() === "NA");
}

export function readingsOf(trimmed: string): Readings {
  const text = trimmed.replace("−", "-");
  return { ".": withPoint(text), ",": withPoint(text.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."))) };
}

export function isNumber(cell: string): boolean {
  return !Object.values(readingsOf(cell.trim())).every(Number.isNaN);
}

/** A number dressed with a currency or percent sign, or in an accountant's brackets. */
export function isAmount(cell: string): boolean {
  const bare = cell.replace(/[\p{Sc}%()]/gu, "");
  return bare !== cell && isNumber(bare);
}

function withPoint(text: string): number {
  const plain = text.replace(GROUPED, (whole) => whole.replace(/[^\d+-]/g, ""));
  return PLAIN_NUMBER.test(plain) ? Number(plain) : Number.NaN;
}

/**
 * Reads the usual cell, such as -12.5, several times faster than `Number` does, and gives NaN for any other.
 * Fifteen digits and their power of ten are both exact in a float64, so one division rounds correctly.
 */
export function shortDecimal(text: string, mark: DecimalMark | undefined): number {
  const start = text.charCodeAt(0) === 45 ? 1 : 0;
  if (text.length === start || text.length - start > 15) return Number.NaN;
  let digits = 0;
  let divisor = 0;
  for (let i = start; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      divisor *= 10;
    } else if (text[i] === mark && divisor === 0 && i > start) divisor = 1;
    else return Number.NaN;
  }
  return (start ? -digits : digits) / (divisor || 1);
}
