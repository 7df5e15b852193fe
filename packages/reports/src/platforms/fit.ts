/** For one check, in characters. */
export const TEXT_LENGTH = 8000;

/** PrairieLearn's limit, and just under GitHub's. Gradescope states none. */
const MOST_BYTES = 1_000_000;

/** Draws with ever shorter texts until the file fits. Scores are never cut. */
export function fitted(draw: (textLength: number) => string): string {
  for (let textLength = TEXT_LENGTH; ; textLength >>= 1) {
    const text = draw(textLength);
    if (textLength === 1 || Buffer.byteLength(text) <= MOST_BYTES) return text;
  }
}
