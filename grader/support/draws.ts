import { printAs, type Random } from "@vecgrade/harness";

export const DRAWS = `const draws = (state, ...first) => () => first.shift() ?? (state = (state * 48271) % 2147483647) / 2147483647;`;

/** Far more than any call with this source needs. A loop that waits for a draw that cannot come ends here, and quickly. */
const MOST_DRAWS = 10_000;

function sequence(seed: number, first: number[], most: number): () => number {
  let [state, count] = [seed, 0];
  return () => {
    if (count === most) throw new Error("random() is being called without end");
    if (count++ < first.length) return first[count - 1];
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A `random` that an example can print: the numbers in `first`, and then the sequence that `seed` starts. */
export const draws = (seed: number, first: number[] = [], note = ""): (() => number) =>
  printAs(`draws(${[seed, ...first].join(", ")})${note}`, sequence(seed, first, MOST_DRAWS), DRAWS);

/** One `random` for any number of calls, which each go on where the last left off. `onDraw` hears every draw. */
export function anyDraws(random: Random, onDraw?: () => void): () => number {
  const seed = random.int(1e8, 2e9);
  const next = sequence(seed, [], Number.POSITIVE_INFINITY);
  const heard = (): number => {
    onDraw?.();
    return next();
  };
  return printAs("random", heard, `${DRAWS}\nconst random = draws(${seed});`);
}
