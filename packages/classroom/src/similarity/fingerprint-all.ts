import { Fault } from "@vecgrade/sandbox";
import { fingerprintsOf } from "./fingerprints.ts";
import { passagesOf } from "./tokens.ts";

/** Each source's fingerprints without the stub's, or nothing for one that is nested too deeply to parse. */
export function fingerprintAll(sources: string[], stub: string): (number[] | undefined)[] {
  const given = fingerprintsOf(passagesOf(stub));
  return sources.map((source) => {
    try {
      return [...fingerprintsOf(passagesOf(source))].filter((hash) => !given.has(hash));
    } catch (error) {
      if (!(error instanceof Fault || error instanceof RangeError)) throw error;
      // The parser forgets a file only when it finishes one.
      passagesOf("");
      return undefined;
    }
  });
}
