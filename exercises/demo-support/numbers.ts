import type { Vector } from "@vecgrade/linalg";

/** Whether two lists match to six decimals. NaN matches nothing. */
export function same(a: Vector, b: Vector): boolean {
  return a.length === b.length && b.every((x, i) => Math.abs(a[i] - x) < 5e-7);
}

/** 0, 1, …, count − 1. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** A number with so many decimals. Anything else is shown as it is, so that a wrong answer can be seen. */
export function fixed(value: unknown, decimals: number): string {
  return typeof value === "number" ? value.toFixed(decimals) : written(value);
}

/** A list or a matrix as code. JSON alone would show NaN and `undefined` in it as `null`. */
export function written(value: unknown): string {
  if (Array.isArray(value)) return `[${Array.from(value, written).join(", ")}]`;
  return typeof value === "number" ? String(value) : String(JSON.stringify(value));
}

/** The rows of a table that sets lists side by side, to six decimals. */
export function sideBySide(names: string[], columns: Record<string, Vector>): string[][] {
  const lists = Object.values(columns);
  return [["", ...Object.keys(columns)], ...names.map((name, i) => [name, ...lists.map((list) => fixed(list[i], 6))])];
}
