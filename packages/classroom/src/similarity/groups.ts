// Finds an answer that was passed round. The more students hold it, the less each pair of them stands out.
import { groupBy } from "../lists.ts";

/** The fingerprints of one exercise's answers. An answer is known by its place in `runs`. */
export interface RunIndex {
  runs: number[][];
  holdersOf(run: number): number[];
  /** What a run counts for if this many answers hold it. */
  rarity(holders: number): number;
}

/** Three or more answers that hold the same code. */
export interface CopyGroup {
  members: number[];
  weight: number;
  similarity: number;
  /** Those that counted. */
  runs: Set<number>;
}

/** Independent answers reach one of these now and then, but seldom both. */
const [LEAST_WEIGHT, LEAST_SIMILARITY] = [45, 0.6];

export const isWorthReading = ({ weight, similarity }: Pick<CopyGroup, "weight" | "similarity">): boolean =>
  weight >= LEAST_WEIGHT && similarity >= LEAST_SIMILARITY;

/** A set of answers is weighed once it has this many runs that no other answer has. */
const LEAST_OWN_RUNS = 12;

const MANY = 10;

/**
 * Whether the members share most of an answer, and not just one long idiom. If they are many, and most of the
 * class, it may be code that everyone was given, so it must be nearly all that a typical one of them wrote.
 */
function isMostOfAnAnswer(common: number, members: number[], runs: number[][]): boolean {
  const sizes = members.map((member) => runs[member].length).sort((a, b) => a - b);
  const isUsual = members.length > Math.max(MANY, runs.length / 2);
  return isUsual ? common >= 0.9 * sizes[sizes.length >> 1] : common >= 0.6 * sizes[0];
}

/** The members are weighed as a pair would be, if the rest of them were not in the class. */
function weigh(members: number[], { runs, holdersOf, rarity }: RunIndex): CopyGroup | undefined {
  const inside = groupBy(members, (member) => runs[member]);
  const insiders = (run: number): number => inside.get(run)?.length ?? 0;
  const weightOf = (run: number): number => rarity(holdersOf(run).length - insiders(run) + 2);
  const weightOfAll = (some: number[]): number => some.reduce((sum, run) => sum + weightOf(run), 0);

  const common = runs[members[0]].filter((run) => insiders(run) === members.length);
  if (!isMostOfAnAnswer(common.length, members, runs)) return undefined;
  const weight = weightOfAll(common);
  const lightest = members.reduce((least, member) => Math.min(least, weightOfAll(runs[member])), Infinity);
  const counted = new Set(common.filter((run) => weightOf(run) > 0));
  return { members, weight, similarity: Math.min(1, weight / lightest), runs: counted };
}

/** Copies give many runs the very same holders, which idioms seldom do. The largest groups come first. */
export function copyGroupsIn(index: RunIndex): CopyGroup[] {
  const shared = [...new Set(index.runs.flat())].filter((run) => index.holdersOf(run).length > 2);
  const candidates = [...groupBy(shared, (run) => [index.holdersOf(run).join()]).values()]
    .filter((runs) => runs.length >= LEAST_OWN_RUNS)
    .map(([run]) => index.holdersOf(run))
    .sort((a, b) => b.length - a.length);

  const groups: CopyGroup[] = [];
  const placed = new Set<number>();
  for (const members of candidates) {
    // An edit by one member leaves runs that all the others hold, and those others are no second group.
    const group = members.every((member) => placed.has(member)) ? undefined : weigh(members, index);
    if (!group || !isWorthReading(group)) continue;
    groups.push(group);
    for (const member of members) placed.add(member);
  }
  return groups;
}
