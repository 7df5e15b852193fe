import type { Column } from "./column.ts";
import { positionOf } from "./header.ts";
import { InputError, quoted } from "./input-error.ts";

/** In fewer rows, 1, 2, 3 is too usual to remark on. */
const FEWEST_COUNTED = 10;

/** A fit's time grows with the square of this. */
const MOST_COLUMNS = 2000;

export type ColumnChoice = {
  target: string;
  /** Without it, every other named column in which numbers are at least as common as text, except a saved index. */
  features?: string[];
  exclude?: string[];
};

/** The named columns of numbers, less any saved indexes, unless nothing else is left. */
export function defaultFeatures(columns: Column[], names: string[]): { features: Column[]; notes: string[] } {
  const numeric = columns.filter(({ name, numbers, texts }) => !isUnnamed(name) && numbers > 0 && numbers >= texts);
  const candidates = numeric.filter(({ name, values }) => isSavedIndex(name, values, names));
  // Further along, a column named "NO" or "obs" is more likely a measurement, so it must count the rows.
  const indexes = candidates
    .filter((column, k) => column === numeric[k] || countsRows(column.values))
    .slice(0, numeric.length - 1);
  const features = numeric.filter((column) => !indexes.includes(column));
  const counting = features.filter(
    ({ values }) => features.length > 1 && values.length >= FEWEST_COUNTED && countsRows(values),
  );
  const notes = [
    ...indexes.map(({ name }) => `Took ${quoted(name)} for a saved index. If it is a feature, name it in --features.`),
    ...counting.map(
      ({ name }) => `The feature ${quoted(name)} counts the rows. If it is only an index, leave it out with --exclude.`,
    ),
  ];
  return { features, notes };
}

/** The target's position, then those of the columns that may be features. */
export function choosePositions(names: string[], { target, features, exclude = [] }: ColumnChoice): number[] {
  const tooMany = (features ?? names).length;
  if (tooMany > MOST_COLUMNS) {
    throw new InputError(`The limit is ${MOST_COLUMNS} columns, and this is ${tooMany}. Choose some with --features`);
  }
  const at = positionOf(names, target);
  const excluded = exclude.map((name) => positionOf(names, name));
  const chosen = features?.map((name) => positionOf(names, name)) ?? [...names.keys()].filter((j) => j !== at);
  if (chosen.includes(at)) throw new InputError(`The target ${quoted(names[at])} cannot also be a feature`);
  const twice = chosen.find((j, k) => chosen.indexOf(j) < k);
  if (twice !== undefined) throw new InputError(`--features lists ${quoted(names[twice])} twice`);
  return [at, ...chosen.filter((j) => !excluded.includes(j))];
}

/** What pandas, Arrow and readr call a column that had no name, also after a tool has tidied the names. */
const GIVEN_NAME = /^(?:unnamed[:._ ]+\d+(?:\.\d+)*|__index_level_\d+__|\.\.\.\d+)$/i;
const INDEX_NAME =
  /^(?:index|level_\d+|idx|id|#|(?:(?:s[lr]?|serial)[ ._]*)?n[or]\.?|obs|order|row[ ._]?(?:id|names?|no|num|number)?)$/i;
/** What base R, data.table, Spark and Excel call a first column that had no name. Real features have these names too. */
const STAND_IN_NAME = /^(?:X(?:\.\d+)?|V1|_c0|Column1)$/;

const isUnnamed = (name: string): boolean => name === "" || GIVEN_NAME.test(name);

/** Whether the values go 0, 1, 2 or 1, 2, 3. The last may be a total's. */
function countsRows(values: Float64Array): boolean {
  const [first] = values;
  if (first !== 0 && first !== 1) return false;
  for (let i = 1; i < values.length - 1; i++) if (values[i] !== first + i) return false;
  return true;
}

/** An index stays like this when its rows are shuffled or filtered. */
function isDistinctAndWhole(values: Float64Array): boolean {
  if (countsRows(values) && Number.isInteger(values.at(-1))) return true;
  return values.toSorted().every((x, i, sorted) => Number.isNaN(x) || (Number.isInteger(x) && x !== sorted[i - 1]));
}

/** Tables that were joined end to end each count their own rows from 0. */
const countsInRuns = (values: Float64Array): boolean =>
  values.includes(2) && values.every((x, i) => x === 0 || x === values[i - 1] + 1 || Number.isNaN(x));

/** Whether a column only numbers the rows. Its name must say so too, since a real x or day may go 1, 2, 3. */
function isSavedIndex(name: string, values: Float64Array, names: string[]): boolean {
  // Beside Y or V2, the X or V1 is one of a series of names.
  if (STAND_IN_NAME.test(name))
    return !names.some((other) => /^(?:Y|V2|_c1|Column2)$/.test(other)) && countsRows(values);
  return INDEX_NAME.test(name) && (isDistinctAndWhole(values) || countsInRuns(values));
}
