const collator = new Intl.Collator("en", { numeric: true });

/** The order that a person expects (9 before 10), with no ties between different texts (0429 and 429). */
export const inOrder = (a: string, b: string): number => collator.compare(a, b) || Number(a > b) - Number(a < b);
