import type { Column } from "./column.ts";
import { positionOf } from "./header.ts";
import { InputError, quoted } from "./input-error.ts";
import type { Sheet } from "./sheet.ts";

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
export function defaultFeatures(
  sheet: Sheet,
  columns: Column[],
  names: string[],
): { features: Column[]; notes: string[] } {
  const numeric = columns.filter(({ name, numbers, texts }) => !isUnnamed(name) && numbers > 0 && numbers >= texts);
  const candidates = numeric.filter((column) => isSavedIndex(sheet, column, names));
  // Further along, a column named "NO" or "obs" is more likely a measurement, so it must count the rows.
  const indexes = candidates
    .filter((column, k) => column === numeric[k] || countsRows(sheet, column.place))
    .slice(0, numeric.length - 1);
  const features = numeric.filter((column) => !indexes.includes(column));
  const counting = features.filter(
    ({ place }) => features.length > 1 && sheet.length >= FEWEST_COUNTED && countsRows(sheet, place),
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
function countsRows(sheet: Sheet, place: number): boolean {
  const first = sheet.get(0, place);
  return (first === 0 || first === 1) && sheet.every(place, (x, i) => x === first + i || i === sheet.length - 1);
}

/** An index stays like this when its rows are shuffled or filtered. */
function isDistinctAndWhole(sheet: Sheet, place: number): boolean {
  if (!sheet.every(place, (x) => Number.isNaN(x) || Number.isInteger(x))) return false;
  if (rises(sheet, place)) return true;
  // Only a column that is out of order has to be held whole.
  const sorted = new Float64Array(sheet.length);
  for (let i = 0; i < sorted.length; i++) sorted[i] = sheet.get(i, place);
  return sorted.sort().every((x, i) => x !== sorted[i - 1]);
}

function rises(sheet: Sheet, place: number): boolean {
  let last = Number.NEGATIVE_INFINITY;
  return sheet.every(place, (x) => {
    if (x <= last) return false;
    if (x > last) last = x;
    return true;
  });
}

/** Tables that were joined end to end each count their own rows from 0. */
function countsInRuns(sheet: Sheet, place: number): boolean {
  const follows = (x: number, i: number): boolean => i > 0 && x === sheet.get(i - 1, place) + 1;
  return (
    sheet.every(place, (x, i) => x === 0 || Number.isNaN(x) || follows(x, i)) && !sheet.every(place, (x) => x !== 2)
  );
}

/** Whether a column only numbers the rows. Its name must say so too, since a real x or day may go 1, 2, 3. */
function isSavedIndex(sheet: Sheet, { name, place }: Column, names: string[]): boolean {
  // Beside Y or V2, the X or V1 is one of a series of names.
  if (STAND_IN_NAME.test(name))
    return !names.some((other) => /^(?:Y|V2|_c1|Column2)$/.test(other)) && countsRows(sheet, place);
  return INDEX_NAME.test(name) && (countsInRuns(sheet, place) || isDistinctAndWhole(sheet, place));
}
