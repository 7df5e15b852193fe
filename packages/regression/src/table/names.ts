import { InputError, quoted } from "./input-error.ts";
import { isNumber } from "./numbers.ts";

export const tidy = (name: string): string => name.trim().replace(/\s+/g, " ").normalize();
export const loose = (name: string): string => tidy(name).toLowerCase();

/** The position of the column with this name. Letter case and spacing matter only to tell two columns apart. */
export function positionOf(names: string[], wanted: string): number {
  const matches = (fold: (name: string) => string): number[] =>
    [...names.keys()].filter((j) => names[j] !== "" && fold(names[j]) === fold(wanted));
  const found = matches(tidy).length > 0 ? matches(tidy) : matches(loose);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    throw new InputError(`Columns ${found.map((j) => j + 1).join(" and ")} are both named ${quoted(wanted)}`);
  }
  const known = names.filter((name) => name !== "");
  requireLegible(known);
  const listed = `${known.slice(0, 100).map(quoted).join(", ")}${known.length > 100 ? ", …" : ""}`;
  const advice = known.some(isNumber) ? ". Give the header's row with --header-row, or 0 if there is none" : "";
  throw new InputError(`No column is named ${quoted(wanted)}. The columns are ${listed}${advice}`);
}

/** Throws if a name holds the character that stands for bytes that could not be decoded. */
export function requireLegible(names: string[]): void {
  const garbled = names.find((name) => name.includes("\uFFFD"));
  if (garbled) throw new InputError(`The name ${quoted(garbled)} could not be decoded. Save the file as "CSV UTF-8"`);
}
