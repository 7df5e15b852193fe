import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** FNV-1a, then a finishing mix, so that texts which differ in one letter give unrelated words. */
function hash(text: string, salt: number): number {
  let word = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) word = Math.imul(word ^ text.charCodeAt(i), 0x01000193);
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  return word ^ (word >>> 13);
}

/**
 * The seeded inputs of one case. The reference and the student's code get the same draws.
 * @example
 * run: (s, random) => s.mean(Array.from({ length: 1 + random.case }, () => random.decimal(-9, 9)))
 */
export class Random {
  /** Whether the check looked at this at all, and whether it drew from it. */
  used: "no" | "case" | "draws" = "no";
  private generator?: RandomGenerator;

  constructor(
    private readonly seed: string,
    private readonly index: number,
  ) {}

  /** Which case this is, from 0. Early cases should be the small ones. */
  get case(): number {
    if (this.used === "no") this.used = "case";
    return this.index;
  }

  /** Uniform on [0, 1). */
  next(): number {
    return uniformFloat64(this.source());
  }

  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number {
    return uniformInt(this.source(), low, high);
  }

  /** A number from `low` to `high` that is short to print. */
  decimal(low: number, high: number, places = 2): number {
    const scale = 10 ** places;
    return this.int(Math.ceil(low * scale), Math.floor(high * scale)) / scale;
  }

  /** One of the items. */
  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)];
  }

  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.int(0, left.length - 1), 1)[0]);
  }

  private source(): RandomGenerator {
    this.used = "draws";
    this.generator ??= xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash(this.seed, salt)));
    return this.generator;
  }
}
