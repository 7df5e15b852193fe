import { type Exercise, findAnswer } from "@vecgrade/harness";
import { Fault, withWatchdog } from "@vecgrade/sandbox";
import type { HandIn, Person } from "../sources/hand-in.ts";
import { fingerprintsOf } from "./fingerprints.ts";
import { passagesOf } from "./tokens.ts";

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
/** Some nesting takes the parser exponential time. An honest file takes about a millisecond. */
const PARSE_MS = 3000;

function fingerprint(source: string): Set<number> | string {
  if (source.length > MOST_CHARACTERS) return `is longer than ${MOST_CHARACTERS.toLocaleString("en")} characters.`;
  try {
    return withWatchdog(PARSE_MS, () => fingerprintsOf(passagesOf(source)));
  } catch (error) {
    if (error instanceof Fault || error instanceof RangeError) return "is nested too deeply to be read.";
    throw error;
  }
}

/** For each exercise, the answers that add something to its stub. Nothing is run. */
export async function readAnswers(
  handIns: HandIn[],
  exercises: Pick<Exercise, "id" | "stub">[],
): Promise<{ answers: Answer[][]; leftOut: LeftOut[] }> {
  const given = exercises.map(({ stub }) => fingerprintsOf(passagesOf(stub)));
  const answers = exercises.map((): Answer[] => []);
  const leftOut: LeftOut[] = [];
  for (const { people, read } of handIns) {
    const submission = await read();
    for (const [i, { id, stub }] of exercises.entries()) {
      const found = findAnswer(submission, id, stub);
      if (found.kind === "unusable") leftOut.push({ people, exercise: id, reason: found.message });
      if (found.kind !== "found") continue;
      const { file } = found;
      const source = submission.files[file];
      const all = fingerprint(source);
      if (typeof all === "string") leftOut.push({ people, exercise: id, reason: `${file} ${all}` });
      else {
        const fingerprints = [...all].filter((hash) => !given[i].has(hash));
        if (fingerprints.length > 0) answers[i].push({ people, file, source, fingerprints });
      }
    }
  }
  return { answers, leftOut };
}
