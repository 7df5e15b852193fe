import { createHash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Random } from "../batches.ts";

/** The same stream for the same seed on every machine, and unrelated streams for seeds that differ at all. */
export function seededRandom(seed: string | number): Random {
  const hash = createHash("sha256").update(String(seed)).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.readInt32LE(at)));
  return () => uniformFloat64(generator);
}
