import { WinnowFilter } from "@dodona/dolos-core";
import type { Passage } from "./tokens.ts";

/** A match is at least this many tokens in a row: about one line of code. */
const RUN = 12;

// Answers are short, so a window of 1 keeps the fingerprint of every run.
const filter = new WinnowFilter(RUN, 1);

export const fingerprintsOf = (passages: Passage[]): Set<number> =>
  new Set(passages.flatMap(({ tokens }) => filter.fingerprints(tokens).map(({ hash }) => hash)));

/** The lines, from 0, that hold a run with one of these fingerprints. */
export function linesWith(passages: Passage[], fingerprints: Set<number>): Set<number> {
  const found = new Set<number>();
  for (const { tokens, lines } of passages) {
    for (const { hash, start, stop } of filter.fingerprints(tokens)) {
      if (fingerprints.has(hash)) for (const line of lines.slice(start, stop + 1)) found.add(line);
    }
  }
  return found;
}
