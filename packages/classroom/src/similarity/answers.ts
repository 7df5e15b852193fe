import { type Exercise, findAnswer } from "@vecgrade/harness";
import type { HandIn, Person } from "../sources/hand-in.ts";
import { fingerprintAll } from "./fingerprint-all.ts";

export interface Answer {
  /** A group hands in one answer, so its members are never paired with one another. */
  people: Person[];
  file: string;
  source: string;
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

/** For each exercise, the answers that add something to its stub. Nothing is run. */
export async function readAnswers(
  handIns: HandIn[],
  exercises: Pick<Exercise, "id" | "stub">[],
): Promise<{ answers: Answer[][]; leftOut: LeftOut[] }> {
  const texts = exercises.map((): Omit<Answer, "fingerprints">[] => []);
  const leftOut: LeftOut[] = [];
  for (const { people, read } of handIns) {
    const submission = await read();
    for (const [i, { id, stub }] of exercises.entries()) {
      const found = findAnswer(submission, id, stub);
      if (found.kind === "unusable") leftOut.push({ people, exercise: id, reason: found.message });
      if (found.kind !== "found") continue;
      const { file } = found;
      const source = submission.files[file];
      if (source.length > MOST_CHARACTERS) leftOut.push({ people, exercise: id, reason: `${file} ${TOO_LONG}` });
      else texts[i].push({ people, file, source });
    }
  }

  const answers = exercises.map(({ id, stub }, i) => {
    const sources = texts[i].map(({ source }) => source);
    return fingerprintAll(sources, stub).flatMap((fingerprints, j) => {
      const { people, file } = texts[i][j];
      if (!fingerprints) leftOut.push({ people, exercise: id, reason: `${file} is nested too deeply to be read.` });
      return fingerprints?.length ? { ...texts[i][j], fingerprints } : [];
    });
  });
  return { answers, leftOut };
}
