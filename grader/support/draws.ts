import { printAs, type Random } from "@vecgrade/harness";

const DRAWS = `const draws = (state, ...first) => () => first.shift() ?? (state = (state * 48271) % 2147483647) / 2147483647;`;

/** Far more than any call with this source needs. A loop that waits for a draw that cannot come ends here, and quickly. */
const MOST_DRAWS = 10_000;

/** A `random` that an example can print: the numbers in `first`, and then the sequence that `seed` starts. */
export function draws(seed: number, first: number[] = [], note = ""): () => number {
  let [state, count] = [seed, 0];
  function random(): number {
    if (count === MOST_DRAWS) throw new Error("random() is being called without end");
    if (count++ < first.length) return first[count - 1];
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  }
  return printAs(`draws(${[seed, ...first].join(", ")})${note}`, random, DRAWS);
}

/** A `random` for checks that count over many calls, where any good source would show the same. */
export const anyDraws = (random: Random): (() => number) => printAs("Math.random", () => random.next());
