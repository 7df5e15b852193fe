// Reads a class's answers, and ranks the pairs and groups that share rare code.
import { type Exercise, findAnswer, otherEditedFiles, type Submission } from "@vecgrade/harness";
import { oneLine } from "@vecgrade/reports/terminal";
import type { HandIn } from "../download/download.ts";
import { groupBy } from "../lists.ts";
import { inOrder, type Person } from "../person.ts";
import { fingerprintAll } from "./fingerprints.ts";
import { copyGroupsIn, isWorthReading, type RunIndex } from "./groups.ts";

export interface ComparedAnswer {
  /** A group hands in one answer, so its members are never paired with one another. */
  people: Person[];
  /** The main file. */
  file: string;
  /** Its code, and then that of each other file that the student writes, under a line with the file's name. */
  source: string;
  /** Those lines, from 0. */
  nameLines: number[];
  /** Without the stub's. */
  fingerprints: number[];
}

export interface LeftOut {
  people: Person[];
  exercise: string;
  reason: string;
}

const MOST_CHARACTERS = 100_000;
const TOO_LONG = `is longer than ${MOST_CHARACTERS.toLocaleString("en")} characters.`;

type ComparedExercise = Pick<Exercise, "id" | "stub" | "otherStubs">;

/** An answer of several files is compared as one text, so that moving code between them hides nothing. */
function joined({ files }: Submission, file: string, others: string[]): Pick<ComparedAnswer, "source" | "nameLines"> {
  let source = files[file];
  const nameLines: number[] = [];
  for (const other of others.filter((path) => path in files)) {
    source = `${source.trimEnd()}\n`;
    nameLines.push(source.split("\n").length - 1);
    source += `// ${oneLine(other)}\n${files[other]}`;
  }
  return { source, nameLines };
}

/** For each exercise, the answers that add something to its stub. Nothing is run. */
async function readAnswers(
  handIns: HandIn[],
  exercises: ComparedExercise[],
): Promise<{ answers: ComparedAnswer[][]; leftOut: LeftOut[] }> {
  const texts = exercises.map((): Omit<ComparedAnswer, "fingerprints">[] => []);
  const leftOut: LeftOut[] = [];
  for (const { people, read } of handIns) {
    const submission = await read();
    for (const [i, { id, stub, otherStubs }] of exercises.entries()) {
      const found = findAnswer(submission, id, stub);
      if (found.kind === "unusable") leftOut.push({ people, exercise: id, reason: found.message });
      if (found.kind !== "found") continue;
      const { file } = found;
      const { source, nameLines } = joined(submission, file, otherEditedFiles(submission, otherStubs, file));
      if (source.length > MOST_CHARACTERS) leftOut.push({ people, exercise: id, reason: `${file} ${TOO_LONG}` });
      else texts[i].push({ people, file, source, nameLines });
    }
  }

  const answers = exercises.map(({ id, stub, otherStubs }, i) => {
    const sources = texts[i].map(({ source }) => source);
    return fingerprintAll(sources, [stub, ...Object.values(otherStubs)].join("\n")).flatMap((fingerprints, j) => {
      const { people, file } = texts[i][j];
      if (!fingerprints) leftOut.push({ people, exercise: id, reason: `${file} is nested too deeply to be read.` });
      return fingerprints?.length ? { ...texts[i][j], fingerprints } : [];
    });
  });
  return { answers, leftOut };
}

/** Two or more answers with enough in common to be worth reading. */
export interface SharedCode {
  exercise: string;
  answers: ComparedAnswer[];
  /** The runs that they share, each counted by how rare it is in the class. */
  weight: number;
  /** `weight` as a share of the lightest answer's own, so that padding a copy hides nothing. */
  similarity: number;
  /** Those that counted. */
  fingerprints(): Set<number>;
  /** These two are also in a group, which says all that this does. */
  isInGroup?: boolean;
}

/** 1 for a run that two answers hold, falling to 0 once more than a tenth of the class does, within 4 to 50 answers. */
function rarity(holders: number, answers: number): number {
  const most = Math.min(Math.max(4, answers / 10), 50);
  return Math.max(0, 1 - Math.log(Math.max(holders - 1, 1)) / Math.log(most));
}

/** Only answers that hold the same rare run ever meet, so the work grows with the class and not with its pairs. */
function sharedAmong(answers: ComparedAnswer[], exercise: string): SharedCode[] {
  const holders = groupBy(answers.keys(), (at) => answers[at].fingerprints);
  const holdersOf = (hash: number): number[] => holders.get(hash) ?? [];
  const runs = answers.map(({ fingerprints }) => fingerprints);
  const index: RunIndex = { runs, holdersOf, rarity: (count) => rarity(count, answers.length) };
  const groups = copyGroupsIn(index);
  const groupsOf = groupBy(groups, ({ members }) => members);
  const weightOf = (hash: number): number => index.rarity(holdersOf(hash).length);
  const own = answers.map(({ fingerprints }) => fingerprints.reduce((sum, hash) => sum + weightOf(hash), 0));

  const pairs = answers.flatMap((answer, left) => {
    const rare = answer.fingerprints.filter((hash) => weightOf(hash) > 0);
    const shared = new Map<number, number>();
    for (const hash of rare) {
      const weight = weightOf(hash);
      for (const right of holdersOf(hash)) if (right > left) shared.set(right, (shared.get(right) ?? 0) + weight);
    }
    return [...shared].flatMap(([right, weight]): SharedCode | [] => {
      const similarity = Math.min(1, weight / Math.min(own[left], own[right]));
      if (!isWorthReading({ weight, similarity })) return [];
      const fingerprints = (): Set<number> => new Set(rare.filter((hash) => holdersOf(hash).includes(right)));
      const isInGroup = groupsOf.get(left)?.some((group) => groupsOf.get(right)?.includes(group));
      return { exercise, answers: [answer, answers[right]], weight, similarity, fingerprints, isInGroup };
    });
  });
  const passedRound = groups.map(({ members, weight, similarity, runs }): SharedCode => {
    return { exercise, answers: members.map((at) => answers[at]), weight, similarity, fingerprints: () => runs };
  });
  return [...passedRound, ...pairs];
}

/** Two or more submissions, and every exercise in which they match. */
export interface Likeness {
  people: Person[][];
  weight: number;
  evidence: SharedCode[];
}

export interface ExerciseSummary {
  id: string;
  status: "compared" | "too-short" | "too-few";
  answers: number;
  pairs: number;
  groups: number;
}

export interface ClassComparison {
  submissions: number;
  exercises: ExerciseSummary[];
  /** Both have the most matching code first. A group is three or more submissions. */
  pairs: Likeness[];
  groups: Likeness[];
  leftOut: LeftOut[];
}

/** In runs, about six lines beyond the stub. Honest students write a shorter answer alike, token for token. */
const SHORT_ANSWER = 65;

function statusOf(answers: ComparedAnswer[]): ExerciseSummary["status"] {
  if (answers.length < 2) return "too-few";
  const sizes = answers.map(({ fingerprints }) => fingerprints.length).sort((a, b) => a - b);
  return sizes[sizes.length >> 1] < SHORT_ANSWER ? "too-short" : "compared";
}

function ranked(evidence: SharedCode[]): Likeness[] {
  const byPeople = groupBy(evidence, ({ answers }) => [JSON.stringify(answers.map(({ people }) => people[0].id))]);
  const found = [...byPeople].map(([key, evidence]): [string, Likeness] => {
    const weight = evidence.reduce((sum, shared) => sum + shared.weight, 0);
    return [key, { people: evidence[0].answers.map(({ people }) => people), weight, evidence }];
  });
  return found.sort(([a, x], [b, y]) => y.weight - x.weight || inOrder(a, b)).map(([, likeness]) => likeness);
}

/** What a person should read: the groups, and then the pairs that no group accounts for. */
export const toRead = ({ groups, pairs }: ClassComparison): Likeness[] => [
  ...groups,
  ...pairs.filter(({ evidence }) => evidence.some(({ isInGroup }) => !isInGroup)),
];

/** Finds the pairs and groups of submissions that share code which the stub and the rest of the class do not. */
export async function compareClass(handIns: HandIn[], exercises: ComparedExercise[]): Promise<ClassComparison> {
  const { answers, leftOut } = await readAnswers(handIns, exercises);
  const compared = exercises.map(({ id }, i) => {
    const status = statusOf(answers[i]);
    const evidence = status === "compared" ? sharedAmong(answers[i], id) : [];
    const groups = evidence.filter((shared) => shared.answers.length > 2).length;
    const pairs = evidence.filter(({ isInGroup }) => !isInGroup).length - groups;
    return { summary: { id, status, answers: answers[i].length, pairs, groups }, evidence };
  });
  const found = ranked(compared.flatMap(({ evidence }) => evidence));
  return {
    submissions: handIns.length,
    exercises: compared.map(({ summary }) => summary),
    pairs: found.filter(({ people }) => people.length === 2),
    groups: found.filter(({ people }) => people.length > 2),
    leftOut,
  };
}
