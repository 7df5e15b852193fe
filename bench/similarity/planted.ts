import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Planted {
  /** By student, then by file name. */
  students: Record<string, Record<string, string>>;
  /** The exercise, the author and the copier. */
  copies: [string, string, string][];
}

/**
 * By exercise, the sample answers that were written apart, the longest first. They are listed in samples.txt, since
 * the others are variations on one another, and so are rightly matched.
 */
export function independentSamples(root: string): Record<string, string[]> {
  const read = (path: string): string => readFileSync(join(root, path), "utf8");
  const samples: Record<string, string[]> = {};
  for (const path of read("bench/similarity/samples.txt").trim().split("\n")) {
    const [id] = path.split("/");
    samples[id] = [...(samples[id] ?? []), read(`grader/samples/${path}`)].sort((a, b) => b.length - a.length);
  }
  return samples;
}

/** A class with one student for each answer, and one more for a disguised copy of each of the first few. */
export function plant(
  answers: Record<string, string[]>,
  copied: (answers: string[]) => number,
  disguise: (source: string) => string,
): Planted {
  const planted: Planted = { students: {}, copies: [] };
  function handIn(student: string, id: string, source: string): void {
    planted.students[student] = { ...planted.students[student], [`${id}.ts`]: source };
  }
  for (const [id, sources] of Object.entries(answers)) {
    for (const [i, source] of sources.entries()) {
      handIn(`student-${i}`, id, source);
      if (i >= copied(sources)) continue;
      handIn(`copier-${i}`, id, disguise(source));
      planted.copies.push([id, `student-${i}`, `copier-${i}`]);
    }
  }
  return planted;
}

/** What `grade similarity --json` prints, as far as it is needed here. */
export interface Listing {
  exercises: { id: string; status: string }[];
  pairs: { students: string[][]; exercises: { id: string }[] }[];
}

/** Copies in an exercise that was declared too short are counted apart. */
export function tally(
  { copies }: Planted,
  listing: Listing,
): Record<"planted" | "found" | "tooShort" | "innocent", number> {
  const key = (id: string, ...students: string[]): string => [id, ...students.sort()].join();
  const listed = listing.pairs.flatMap((pair) => pair.exercises.map(({ id }) => key(id, ...pair.students.flat())));
  const short = listing.exercises.filter(({ status }) => status === "too-short").map(({ id }) => id);
  const found = copies.filter((copy) => listed.includes(key(...copy))).length;
  const tooShort = copies.filter(([id]) => short.includes(id)).length;
  return { planted: copies.length - tooShort, found, tooShort, innocent: listed.length - found };
}

/** Writes a folder for each student. */
export function writeClass(folder: string, { students }: Planted): void {
  for (const [student, files] of Object.entries(students)) {
    mkdirSync(join(folder, student), { recursive: true });
    for (const [name, source] of Object.entries(files)) writeFileSync(join(folder, student, name), source);
  }
}
