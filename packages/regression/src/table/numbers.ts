export type DecimalMark = "." | ",";

/** A cell's value if the decimal mark is a point, and if it is a comma. NaN where that makes it no number. */
type Readings = Record<DecimalMark, number>;

/** With no grouping and no comma. `Number` alone would also take hexadecimal, "Infinity" and blanks. */
export const PLAIN_NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** Thousands as in 1,234,567 or 1 234 567 or 1'234'567, and as in 12,34,567. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,\s'’])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})(?=\.|$)/;

/** As spreadsheets, R, pandas, NumPy, databases and the UCI sets write a missing value. */
const MISSING = /^(?:|\?|na|<na>|#?n\/a|nan|null)$/i;

/** Not every code, since some are also words, such as ALL and TOP. */
const CURRENCY_CODE = "USD|EUR|GBP|CHF|CAD|AUD|NZD|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR";
const CURRENCY = `[A-Z]{0,3}\\p{Sc}(?:[A-Z]{2})?|${CURRENCY_CODE}|(?:kr|Rs)\\.?|zł|Kč|円|元`;
/** An amount's sign or bracket may stand on either side of its currency. */
const MONEY = new RegExp(`^([-−+(]?)\\s*(${CURRENCY})(.*)$|^(.*[-\\d)\\s])(${CURRENCY})(\\)?)$`, "u");

export const isBlank = (cell: string): boolean => cell.trim() === "";

export const isMissing = (trimmed: string): boolean => MISSING.test(trimmed);

/** An amount of money taken apart: the number as it is written, and the currency. */
export function moneyIn(trimmed: string): { number: string; currency: string; currencyFirst: boolean } | undefined {
  const [found, sign, before, after, digits, currency = before, bracket] = MONEY.exec(trimmed) ?? [];
  if (!found) return undefined;
  const written = before ? sign + after.trim() : digits.trim() + bracket;
  // Accountants put a negative amount in brackets, and write zero, or no cents, as a dash.
  const number = written === "-" ? "0" : written.replace(/^\((.*)\)$/, "-$1").replace(/(?<=\d[.,])-$/, "00");
  return { number, currency, currencyFirst: before !== undefined };
}

export function readingsOf(trimmed: string): Readings {
  if (!/^[-−+\d.,]/.test(trimmed)) return { ".": Number.NaN, ",": Number.NaN };
  const text = trimmed.replace("−", "-");
  return { ".": withPoint(text), ",": withPoint(text.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."))) };
}

export function isNumber(cell: string): boolean {
  const text = cell.trim();
  if (PLAIN_NUMBER.test(text)) return true;
  return !Object.values(readingsOf(moneyIn(text)?.number ?? text)).every(Number.isNaN);
}

export const isText = (cell: string): boolean => !isNumber(cell) && !isMissing(cell.trim());

/** A number with a percent sign or in brackets, which could mean more than one value. */
export function isDressedNumber(cell: string): boolean {
  const bare = cell.replace(/[\p{Sc}%()]/gu, "");
  return bare !== cell && isNumber(bare);
}

function withPoint(text: string): number {
  const plain = text.replace(GROUPED, (whole) => whole.replace(/[^\d+-]/g, ""));
  return PLAIN_NUMBER.test(plain) ? Number(plain) : Number.NaN;
}
