import { type ColumnProfile, profilesOf } from "./profile.ts";
import type { Sheet } from "./sheet.ts";

/** A sum of rounded figures may miss the rounded total by this share. */
const ROUNDING = 0.005;
/** Fewer numbers than this often add up to another one by chance. */
const MANY = 5;
const SMALL = 50;

const EVIDENCE = ["certain", "likely", "slight"] as const;
type SumEvidence = (typeof EVIDENCE)[number];

/** Rows, counted from 0, that sum up others, and how far the numbers alone show that. */
type Sums = { rows: number[]; evidence: SumEvidence };

/** How one row compares with the sum of the others, as counts of columns. */
type SumComparison = {
  /** It is the sum, of at most `terms` numbers. */
  matching: number;
  terms: number;
  /** Of those, it is a small whole number among others that cancel, and so is often their sum by chance. */
  cancelling: number;
  /** Of those, it needs no allowance for rounding. */
  exact: number;
  /** Of those, it is the largest number, and the sum of many. */
  towering: number;
  /** It is not the sum, but could be a mean or a rate, which a total row may hold. */
  between: number;
  /** It is not the sum, and is larger than any other. */
  beyond: number;
};

/** Finds the rows that sum up others, by their numbers alone. NaN is a missing cell. */
export function findSums(sheet: Sheet, places: number[]): Sums | undefined {
  const profiles = profilesOf(sheet, places).filter(({ nonZero }) => nonZero > 0);
  const count = sheet.length;
  const grouped = subtotals(profiles, count, "below") ?? subtotals(profiles, count, "above");
  if (grouped) return { rows: grouped, evidence: "likely" };
  const totals = [...candidates(sheet, profiles)].flatMap((row) => asTotal(profiles, count, row) ?? []);
  return totals.sort((a, b) => EVIDENCE.indexOf(a.evidence) - EVIDENCE.indexOf(b.evidence))[0];
}

const cellsOf = (profiles: ColumnProfile[], row: number): number[] => profiles.map(({ at }) => at(row));

const isNear = (x: number, sum: number): boolean => Math.abs(x - sum) <= ROUNDING * Math.abs(x);

/** The rows that could be the total: the ends, and in each column the largest, or the only one that is half the sum. */
function candidates(sheet: Sheet, profiles: ColumnProfile[]): Set<number> {
  const rows = new Set([sheet.length - 1, 0]);
  for (const { place, sum, noise, most, rowOfMost } of profiles) {
    // A column adds up to twice its total, or a little more with other summaries in it.
    if (Math.abs(sum) > 4 * most) continue;
    if (Math.abs(sum) > 1.9 * most) rows.add(rowOfMost);
    const halves: number[] = [];
    sheet.every(place, (x, i) => !(Math.abs(2 * x - sum) <= noise) || halves.push(i) < 2);
    if (halves.length === 1) rows.add(halves[0]);
  }
  return rows;
}

/** Compares `row` with the sum of all the others, less those `outside`. */
function compareWithSum(profiles: ColumnProfile[], row: number, outside: number[]): SumComparison {
  const found = { matching: 0, terms: 0, cancelling: 0, exact: 0, towering: 0, between: 0, beyond: 0 };
  const [cells, ...left] = [row, ...outside].map((i) => cellsOf(profiles, i));
  for (const [j, { sum, noise, nonZero, hasBothSigns, most, secondMost }] of profiles.entries()) {
    const x = cells[j];
    if (Number.isNaN(x)) continue;
    const rest = left.reduce((total, other) => total - (other[j] || 0), sum - x);
    const terms = nonZero - 1 - outside.length;
    const isLargest = Math.abs(x) === most;
    const isExact = Math.abs(x - rest) <= noise;
    // Only the largest number is excused its rounding. Any other would often be near by chance.
    if (!isExact && !(isLargest && isNear(x, rest))) found[Math.abs(x) > secondMost ? "beyond" : "between"]++;
    else if (x !== 0 && terms > 1) {
      const isCancelling = hasBothSigns && Number.isInteger(x) && Math.abs(x) < Math.min(SMALL, 1.5 * secondMost);
      found.matching++;
      found.cancelling += Number(isCancelling);
      found.terms = Math.max(found.terms, terms);
      found.exact += Number(isExact);
      found.towering += Number(isLargest && terms >= MANY && !isCancelling);
    }
  }
  return found;
}

function evidenceOf({
  matching,
  terms,
  cancelling,
  exact,
  towering,
  between,
  beyond,
}: SumComparison): SumEvidence | undefined {
  if (towering > 1 && (beyond === 0 || exact > 1)) return "certain";
  if (matching > Math.max(1, between) && beyond === 0) {
    if (towering > 0) return "certain";
    return terms > 2 && cancelling < matching ? "likely" : "slight";
  }
  if (towering > 0 && exact > 0) return beyond === 0 && between <= 1 ? "likely" : "slight";
}

/** `row` as the total of the table, if it is one. Up to two rows at one end may lie outside its sum, as means do. */
function asTotal(profiles: ColumnProfile[], count: number, row: number): Sums | undefined {
  const restates = (i: number, terms: number): boolean => {
    const [totals, cells] = [cellsOf(profiles, row), cellsOf(profiles, i)];
    const pairs = totals.map((total, j) => [total, cells[j]]).filter((pair) => !pair.some(Number.isNaN));
    return pairs.length > 0 && pairs.every(([total, x]) => isNear(total, x * terms) || total === x);
  };
  const [top, bottom] = [
    [0, 1, 2],
    [count - 1, count - 2, count - 3],
  ].map((end) => end.filter((i) => i !== row && i >= 0 && i < count));

  const readings = [[], top.slice(0, 1), bottom.slice(0, 1), top.slice(0, 2), bottom.slice(0, 2)].flatMap((outside) => {
    const found = compareWithSum(profiles, row, outside);
    const evidence = evidenceOf(found);
    const restating = outside.filter((i) => restates(i, count - 1 - outside.length));
    // Leaving rows out at will makes sums easy to find, so short of certainty each must be a mean or the total again.
    const isSound =
      evidence === "certain" || outside.length === 0 || (evidence === "likely" && restating.length === outside.length);
    return evidence && isSound ? { rows: [row, ...restating], evidence, exact: found.exact } : [];
  });
  return readings.sort((a, b) => b.exact - a.exact || b.rows.length - a.rows.length)[0];
}

/** The subtotals that stand above or below their groups, and any grand total. The groups must fill the table. */
function subtotals(profiles: ColumnProfile[], count: number, place: "above" | "below"): number[] | undefined {
  const [group, all] = [profiles.map(() => 0), profiles.map(() => 0)];
  const rows: number[] = [];
  let [size, groupsOfSeveral] = [0, 0];
  for (let seen = 0; seen < count; seen++) {
    const i = place === "below" ? seen : count - 1 - seen;
    const sums = size > 0 ? group : all;
    const cells = cellsOf(profiles, i);
    const stated = cells.filter(Boolean).length;
    const matching = cells.filter((x, j) => x && isNear(x, sums[j])).length;
    if (matching > Math.max(1, stated / 2) && (size > 0 || seen === count - 1)) {
      rows.push(i);
      groupsOfSeveral += Number(size > 1);
      size = 0;
      group.fill(0);
      continue;
    }
    size++;
    for (const [j, x] of cells.entries()) {
      group[j] += x || 0;
      all[j] += x || 0;
    }
    // In an ordinary table the sums soon outgrow every row.
    const inReach = profiles.filter(({ most }, j) => Math.abs(group[j]) <= 2 * most).length;
    if (inReach <= Math.max(1, profiles.length / 2)) return undefined;
  }
  return size === 0 && groupsOfSeveral > Math.max(1, rows.length / 3) ? rows : undefined;
}
