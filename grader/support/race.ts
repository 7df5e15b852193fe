import { type Lab, printAs, type Random, show } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import type { timeTraining } from "../../solutions/time-training.ts";
import { small } from "./problem.ts";

export type Model = [w: Vector, b: number];
export type Trainer = (X: Matrix, y: Vector, lr: number, steps: number) => Model;
type Subject = { timeTraining: typeof timeTraining };

const STAND_IN = `const standIn = (msPerStep, model) => (X, y, lr, steps = 20000) => {
  for (const end = performance.now() + msPerStep * steps; performance.now() < end; );
  return model;
};`;

/** A trainer that takes `msPerStep` on the virtual clock. */
export function standIn(lab: Lab, msPerStep: number, model: Model): Trainer {
  const trainer = (_X: Matrix, _y: Vector, _lr: number, steps = 20000): Model => {
    lab.advanceClock(msPerStep * steps);
    return model;
  };
  return printAs(`standIn(${msPerStep}, ${show(model)})`, trainer, STAND_IN);
}

export const MODEL: Model = [[2, -3], 6];

export function race(
  s: Subject,
  lab: Lab,
  pace: number[],
  steps: number,
  models = [MODEL, MODEL],
): ReturnType<typeof timeTraining> {
  const [loop, matrix] = pace.map((msPerStep, i) => standIn(lab, msPerStep, models[i]));
  return s.timeTraining(loop, matrix, small.X, small.y, steps);
}

export const agreement = (s: Subject, lab: Lab, models: Model[]): { agree: boolean } => ({
  agree: race(s, lab, [1, 2], 10, models).agree,
});

/** A model of three weights and a bias, and a copy of it with these shifts added. */
export function apart(random: Random, shifts: Vector, size = 1): Model[] {
  const values = shifts.map(() => random.int(2, 9) * size);
  const shifted = values.map((value, j) => Number((value + shifts[j]).toFixed(9)));
  return [values, shifted].map((all) => [all.slice(0, 3), all[3]]);
}

/** Two models whose weights have the same sizes and the same total, but opposite signs. */
export function mirrored(random: Random): Model[] {
  const k = random.int(1, 9);
  return [k, -k].map((weight) => [[weight, -weight], 6]);
}

/** No run here lasts this long, even in nanoseconds. */
export const AGES = 1e10;
export const duration = (ms: number): unknown =>
  typeof ms === "number" && Math.abs(ms) > AGES ? "a reading of the clock" : ms;

/** The trainers' arguments in every call, which are all the same apart from the steps of a warm-up. */
export function argumentsSeen(s: Subject, lab: Lab): string {
  const seen = new Set<string>();
  const trainer = (msPerStep: number): Trainer =>
    printAs(
      "(X, y, lr) => { console.log(X, y, lr); return [[2, -3], 6]; }",
      (X: Matrix, y: Vector, lr = 0.1, steps = 20000) => {
        lab.advanceClock(msPerStep * steps);
        if (steps === 37) seen.add(`X = ${show(X)}, y = ${show(y)}, lr = ${show(lr)}`);
        return MODEL;
      },
    );
  s.timeTraining(trainer(1), trainer(2), small.X, small.y, 37);
  return [...seen].join("; ");
}
