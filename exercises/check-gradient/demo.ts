import type { Matrix, Vector } from "@vecgrade/linalg";
import { gradientByLoop } from "../demo-support/loops.ts";
import type { Stage } from "../demo-support/stage.ts";
import { isCorrectGradient } from "./check-gradient.ts";

type Gradient = [Vector, number];
type Flaw = (dw: Vector, db: number) => Gradient;

const flawed =
  (flaw: Flaw) =>
  (X: Matrix, y: Vector, w: Vector, b: number): Gradient =>
    flaw(...gradientByLoop({ X, y }, w, b));

const CANDIDATES: [name: string, isRight: boolean, flaw: Flaw][] = [
  ["the loop", true, (dw, db) => [dw, db]],
  ["the loop, rounded differently", true, (dw, db) => [dw.map((x) => x + 1e-9), db - 1e-9]],
  ["the wrong sign", false, (dw, db) => [dw.map((x) => -x), -db]],
  ["the 2 left out", false, (dw, db) => [dw.map((x) => x / 2), db / 2]],
  ["only db wrong", false, (dw, db) => [dw, db + 1]],
  ["one entry 0.0001 too low", false, (dw, db) => [dw.with(-1, dw[dw.length - 1] - 1e-4), db]],
  ["a NaN", false, (dw, db) => [dw.with(0, Number.NaN), db]],
  ["an entry missing", false, (dw, db) => [dw.slice(0, -1), db]],
];

export default async function demo({ say, table, confirm }: Stage): Promise<void> {
  const verdicts = CANDIDATES.map(([, , flaw]) => isCorrectGradient(flawed(flaw)));
  table([
    ["candidate", "it is", "your test"],
    ...CANDIDATES.map(([name, isRight], i) => [name, isRight ? "right" : "wrong", verdicts[i] ? "accepts" : "rejects"]),
  ]);
  const isSound = CANDIDATES.every(([, isRight], i) => verdicts[i] === isRight);
  if (!confirm("Your test accepts the right ones and rejects the wrong ones.", isSound)) return;

  // A handout need not hold gradient-all.
  const yours = await import("../gradient-all/gradient-all.ts").catch(() => undefined);
  if (!yours?.gradientAll) return;
  say("Now for what the test is for: may your matrix form replace the loop?");
  confirm("Your gradientAll agrees with the loop to six decimals.", isCorrectGradient(yours.gradientAll));
}
