/** What pandas, Arrow and readr call a column that had no name, also after a tool has tidied the names. */
const GIVEN_NAME = /^(?:unnamed[:._ ]+\d+(?:\.\d+)*|__index_level_\d+__|\.\.\.\d+)$/i;
const INDEX_NAME =
  /^(?:index|level_\d+|idx|id|#|(?:(?:s[lr]?|serial)[ ._]*)?n[or]\.?|obs|order|row[ ._]?(?:id|names?|no|num|number)?)$/i;
/** What base R, data.table, Spark and Excel call a first column that had no name. Real features have these names too. */
const STAND_IN_NAME = /^(?:X(?:\.\d+)?|V1|_c0|Column1)$/;

export const isUnnamed = (name: string): boolean => name === "" || GIVEN_NAME.test(name);

/** Whether the values go 0, 1, 2 or 1, 2, 3. The last may be a total's. */
export function countsRows(values: Float64Array): boolean {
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
export function isSavedIndex(name: string, values: Float64Array, names: string[]): boolean {
  // Beside Y or V2, the X or V1 is one of a series of names.
  if (STAND_IN_NAME.test(name))
    return !names.some((other) => /^(?:Y|V2|_c1|Column2)$/.test(other)) && countsRows(values);
  return INDEX_NAME.test(name) && (isDistinctAndWhole(values) || countsInRuns(values));
}
