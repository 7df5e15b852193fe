/** Points as a spreadsheet writes them, with a decimal point or comma. "1,000" could be either, so it is neither. */
export function parsePoints(written: string): number | undefined {
  const text = written.normalize("NFKC");
  const grouped = /^\d{1,3}(?:[ .,']\d{3})+(?=[.,]\d{1,2}$)/;
  const digits = text.replace(grouped, (whole) => whole.replace(/\D/g, ""));
  const isNumber =
    /^\+?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d\d?)?$/i.test(digits) && !/^[1-9]\d{0,2},\d{3}$/.test(digits);
  return isNumber ? Number(digits.replace(",", ".")) : undefined;
}
