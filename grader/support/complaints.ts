export const NAMES_BOTH = "an Error that names both sizes";

const names = (message: string, size: number): boolean => (message.match(/\d+/g) ?? []).map(Number).includes(size);

/**
 * How a call answers input that does not fit, in words. The error must name `size` and one of `otherSizes`.
 * Choose sizes that no row number can be mistaken for.
 */
export function complaintAbout(call: () => unknown, size: number, otherSizes: number[]): string {
  try {
    return call() instanceof Error ? "an Error that is returned, not thrown" : "no error";
  } catch (error) {
    if (!(error instanceof Error)) return "something thrown that is not an Error";
    const [first, second] = [names(error.message, size), otherSizes.some((other) => names(error.message, other))];
    if (first && second) return NAMES_BOTH;
    if (error.name === "ReferenceError") return "a ReferenceError";
    if (first || second) return `an Error that lacks the size ${first ? otherSizes.join(" or ") : size}`;
    return "an Error that names neither size";
  }
}

/** Whether those words tell of something that the subject threw on purpose, whatever its message. */
export const isRefused = (said: string): boolean => /^(an Error that (names|lacks)|something thrown)/.test(said);
