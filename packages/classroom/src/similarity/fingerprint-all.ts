import { Fault, withWatchdog } from "@vecgrade/sandbox";
import { fingerprintsOf } from "./fingerprints.ts";
import { passagesOf } from "./tokens.ts";

/** Some nesting takes the parser exponential time. An honest file takes under a millisecond. */
const PARSE_MS = 3000;
/** A watchdog costs more to start than a file does to parse, so each one guards this much work. */
const SHIFT_MS = 200;

/** Each source's fingerprints without the stub's, or nothing for one that is nested too deeply to parse. */
export function fingerprintAll(sources: string[], stub: string): (number[] | undefined)[] {
  const given = fingerprintsOf(passagesOf(stub));
  const results: (number[] | undefined)[] = [];
  function shift(): void {
    const end = performance.now() + SHIFT_MS;
    while (results.length < sources.length && performance.now() < end) {
      results.push([...fingerprintsOf(passagesOf(sources[results.length]))].filter((hash) => !given.has(hash)));
    }
  }
  while (results.length < sources.length) {
    try {
      withWatchdog(SHIFT_MS + PARSE_MS, shift);
    } catch (error) {
      if (!(error instanceof Fault || error instanceof RangeError)) throw error;
      results.push(undefined);
      // The parser forgets a file only when it finishes one.
      passagesOf("");
    }
  }
  return results;
}
