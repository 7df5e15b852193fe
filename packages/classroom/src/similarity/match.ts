/** Two answers, by their places in the list, with enough in common to be worth reading. */
export interface Match {
  left: number;
  right: number;
  /** The runs that they share, each counted by how rare it is in the class. */
  weight: number;
  /** `weight` as a share of the lighter answer's own, so that padding a copy hides nothing. */
  similarity: number;
  /** Those that counted. */
  fingerprints(): Set<number>;
}

/** Independent answers reach one of these now and then, but seldom both. */
const [LEAST_WEIGHT, LEAST_SIMILARITY] = [45, 0.6];

/** 1 for a run that two answers hold, falling to 0 once more than a tenth of the class does, within 4 to 50 answers. */
function rarity(holders: number, answers: number): number {
  const most = Math.min(Math.max(4, answers / 10), 50);
  return Math.max(0, 1 - Math.log(Math.max(holders - 1, 1)) / Math.log(most));
}

/** Only answers that hold the same rare run ever meet, so the work grows with the class and not with its pairs. */
export function matchesAmong(answers: number[][]): Match[] {
  const holders = new Map<number, number[]>();
  for (const [answer, fingerprints] of answers.entries()) {
    for (const hash of fingerprints) if (!holders.get(hash)?.push(answer)) holders.set(hash, [answer]);
  }
  const holdersOf = (hash: number): number[] => holders.get(hash) ?? [];
  const weightOf = (hash: number): number => rarity(holdersOf(hash).length, answers.length);
  const own = answers.map((fingerprints) => fingerprints.reduce((sum, hash) => sum + weightOf(hash), 0));

  return answers.flatMap((all, left) => {
    const rare = all.filter((hash) => weightOf(hash) > 0);
    const shared = new Map<number, number>();
    for (const hash of rare) {
      const weight = weightOf(hash);
      for (const right of holdersOf(hash)) if (right > left) shared.set(right, (shared.get(right) ?? 0) + weight);
    }
    return [...shared].flatMap(([right, weight]) => {
      const similarity = Math.min(1, weight / Math.min(own[left], own[right]));
      if (weight < LEAST_WEIGHT || similarity < LEAST_SIMILARITY) return [];
      const fingerprints = (): Set<number> => new Set(rare.filter((hash) => holdersOf(hash).includes(right)));
      return { left, right, weight, similarity, fingerprints };
    });
  });
}
