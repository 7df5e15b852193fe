import { attempt, type Lab, printAs, type Random } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import type { predictAll } from "../../solutions/shape-check.ts";
import { complaintAbout } from "./complaints.ts";
import { vector } from "./problem.ts";

type Subject = { predictAll: typeof predictAll };

/** How the subject answers a misfit. An error that the library raised is not the subject's own check. */
export function answer(s: Subject, lab: Lab, X: Matrix, w: Vector): string {
  const calls = lab.watch("matmul", "dotProduct", "transpose", "flatten");
  const misfits = [...new Set(X.map((row) => row.length))].filter((length) => length !== w.length);
  const libraryThrew = (): boolean => calls.some(({ threw }) => threw);
  let fromLibrary = false;
  const call = (): unknown => {
    try {
      return s.predictAll(X, w, 1);
    } catch (error) {
      fromLibrary = error instanceof Error && calls.some(({ name }) => error.message.startsWith(`${name}:`));
      throw error;
    }
  };
  const said = complaintAbout(call, w.length, misfits);
  if (said === "no error") return said;
  if (libraryThrew()) {
    return fromLibrary ? "the library's own error" : "an error only after the library has thrown its own";
  }
  // Refusing everything is no check. The condition is then what to mend, whatever the message says.
  const always = refusesAFit(s) && !libraryThrew();
  return always ? "an error, but also for input that fits" : said;
}

/** X is square, so that taking its rows for its columns makes no difference. */
const refusesAFit = (s: Subject): boolean =>
  attempt(() => s.predictAll([counting(2), counting(2)], counting(2), 1)) === "an error";

/** In tens, so that a message which prints a row does not name its length by chance. */
export const counting = (length: number): Vector => Array.from({ length }, (_, j) => 10 * (j + 1));

/** Each offset is how much longer a row is than w. No misfit's row number can pass for its length. */
export function misfit(s: Subject, offsets: number[], random: Random, lab: Lab): string {
  const d = random.int(7, 9);
  const X = offsets.map((offset) => vector(random, d + offset));
  return answer(s, lab, X, vector(random, d));
}

/** Whether an entry of X is multiplied by its weight before the error, seen through entries that report being read. */
export function multipliesFirst(s: Subject, lab: Lab): boolean {
  const calls = lab.watch("matmul", "dotProduct");
  const reads: string[] = [];
  const wired = (mark: string, value: number): number => {
    const entry = { valueOf: (): number => reads.push(mark) && value, toString: (): string => `${value}` };
    return printAs(`${value}`, entry) as unknown as number;
  };
  const X = [[1, 2, 3].map((x) => wired(`x${x}`, x)), [4, 5, 6], [7, 8]];
  const w = [1, 2, 3].map((x) => wired(`w${x}`, x));
  complaintAbout(() => s.predictAll(X, w, 1), 3, [2]);
  return calls.length > 0 || /x2w2|w2x2/.test(reads.join(""));
}
