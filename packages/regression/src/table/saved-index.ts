/** What pandas and readr call a column that had no name when they read it. */
const GIVEN_NAME = /^(?:Unnamed: \d+(?:\.\d+)*|\.\.\.\d+)$/;
const INDEX_NAME = /^(?:index|level_\d+|idx|id|#|n[or]\.?|obs|row[ ._]?(?:id|names?|no|num|number)?)$/i;
/** What base R calls a column that had no name. */
const R_NAME = /^X(?:\.\d+)?$/;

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

/** Whether a column only numbers the rows. Its name must say so too, since a real x or day may go 1, 2, 3. */
export function isSavedIndex(name: string, values: Float64Array, target: string): boolean {
  if (R_NAME.test(name)) return target !== "Y" && values[0] === 1 && countsRows(values);
  return INDEX_NAME.test(name) && isDistinctAndWhole(values);
}
