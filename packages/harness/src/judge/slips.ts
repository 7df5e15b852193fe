import { Opaque } from "@vecgrade/sandbox";
import type { Observation } from "../observe/observation.ts";
import { compare, type Strictness } from "./compare.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

export const KEEPS_STATE =
  "This call works on its own, but not after an earlier one. A variable declared outside the function keeps its value between calls: declare it inside.";

function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (typeof value !== "object" || value === null) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mapLeaves(field, change)]));
}

const rounded = (value: unknown, places: number): unknown =>
  mapLeaves(value, (leaf) => (typeof leaf === "number" ? Number(leaf.toFixed(places)) : leaf));

const parsed = (value: unknown): unknown =>
  mapLeaves(value, (leaf) => (typeof leaf === "string" && /^-?\d/.test(leaf) ? Number(leaf) : leaf));

/** Lists of one-entry lists, and one-entry lists of lists, made flat wherever a flat list was expected. */
function unwrapped(value: unknown, expected: unknown): unknown {
  if (!Array.isArray(value) || !Array.isArray(expected)) return value;
  if (expected.every((item) => typeof item === "number")) return value.flat();
  return value.map((item, i) => unwrapped(item, expected[i]));
}

/** Mistakes that can be made in any exercise. Each is named only when the observation proves it. */
export function slipIn(
  { outcome, changed, calls }: Observation,
  expected: unknown,
  strictness: Strictness,
): string | undefined {
  const same = (a: unknown, b: unknown): boolean => !compare(a, b, strictness).difference;
  const last = calls.at(-1)?.ended;

  if (changed) {
    const which = ORDINALS[changed.position] ?? "last";
    return `${changed.name} changes its ${which} argument, which belongs to the caller. Build a new value, and remember that a copy such as [...X] still shares the rows.`;
  }
  if (!("value" in outcome) || !last || last.threw) return undefined;
  if (last.value instanceof Error) return "The error is returned, so the caller carries on with it. Throw it instead.";
  if (last.value instanceof Opaque && last.value.label === "a promise") {
    return "The function returns a promise. Nothing here needs waiting for, so remove `async`.";
  }
  if (last.value === undefined && outcome.value === undefined) {
    return "The function returns nothing. Is a `return` missing, perhaps in an arrow function with braces?";
  }

  const actual = outcome.value;
  if (same(unwrapped(actual, expected), expected)) {
    return "The numbers are right, but they are in a matrix where a flat list is expected. Flatten it.";
  }
  const numeric = parsed(actual);
  const isRounded = [0, 1, 2, 3, 4, 5, 6, 7, 8].some((places) => same(numeric, rounded(expected, places)));
  if (!same(numeric, actual) && (isRounded || same(numeric, expected))) {
    return "These are strings, not numbers. toFixed and template literals make text: use them only for printing.";
  }
  // A result of zero is every small number rounded, and proves nothing.
  if (
    isRounded &&
    !same(
      rounded(expected, 0),
      mapLeaves(expected, () => 0),
    )
  ) {
    return "The result has been rounded. Return it in full, and round only what you print.";
  }
  return undefined;
}
