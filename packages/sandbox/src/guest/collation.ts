// The engine compares text by code unit, which puts "Zoe" before "adam". This is the order of Node's default locale,
// for Latin letters: by letter, then by accent, then with lower case first.

const BEFORE_LETTERS = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789";
const ACCENTS = /[\u0300-\u036f]/g;

function letterKeys(text: string, { numeric }: Intl.CollatorOptions): number[] {
  const plain = text.normalize("NFD").replace(ACCENTS, "").toLowerCase();
  const padded = numeric ? plain.replace(/\d+/g, (digits) => digits.padStart(30, "0")) : plain;
  return Array.from(
    padded,
    (character) => BEFORE_LETTERS.indexOf(character) + 1 || 100 + (character.codePointAt(0) ?? 0),
  );
}

const accentKeys = (text: string): number[] =>
  Array.from(text.normalize("NFD"), (character) => (character.match(ACCENTS) ? character.charCodeAt(0) : 0));

const caseKeys = (text: string): number[] =>
  Array.from(text, (character) => Number(character !== character.toLowerCase()));

function orderOf(a: number[], b: number[]): number {
  const first = a.findIndex((key, i) => key !== b[i]);
  return Math.sign(first < 0 || first >= b.length ? a.length - b.length : a[first] - b[first]);
}

function compare(a: string, b: string, options: Intl.CollatorOptions = {}): number {
  const { sensitivity = "variant" } = options;
  if (a === b) return 0;
  return (
    orderOf(letterKeys(a, options), letterKeys(b, options)) ||
    (sensitivity === "accent" || sensitivity === "variant" ? orderOf(accentKeys(a), accentKeys(b)) : 0) ||
    (sensitivity === "case" || sensitivity === "variant" ? orderOf(caseKeys(a), caseKeys(b)) : 0)
  );
}

export function useEnglishOrder(intl: object): void {
  String.prototype.localeCompare = function (
    this: string,
    other: string,
    _locale?: unknown,
    options?: Intl.CollatorOptions,
  ): number {
    return compare(String(this), String(other), options);
  };
  // Callable with or without `new`, as the real one is.
  function Collator(_locale?: unknown, options?: Intl.CollatorOptions): object {
    return { compare: (a: string, b: string): number => compare(String(a), String(b), options) };
  }
  Object.assign(intl, { Collator });
}
