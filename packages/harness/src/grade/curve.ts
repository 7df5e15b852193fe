import { type Allowance, Fault, type Program } from "@vecgrade/sandbox";
import type { Exercise } from "../course/course.ts";
import type { Curve } from "../course/define.ts";
import { compare } from "../judge/compare.ts";
import { observe } from "../observe/observe.ts";
import { Random } from "../observe/random.ts";
import type { ExerciseReport } from "../report/schema.ts";

/** Six digits are plenty for a picture, and are the same on every machine. */
const plotted = (curve: Curve): [number, number | null][] =>
  curve.map(([step, loss]) => [step, Number.isFinite(loss) ? Number(loss.toPrecision(6)) : null]);

/** The student's loss curve beside the reference's, if the exercise has one and the code gets that far. */
export async function curvesOf(
  { definition, key }: Exercise,
  program: Program,
  allowance: Allowance,
): Promise<ExerciseReport["curve"]> {
  const { curve } = definition;
  const expected = key.curve();
  if (!curve || !expected) return undefined;
  try {
    const { outcome } = await program.run(
      (session) => observe(session, curve, new Random("", 0)),
      undefined,
      allowance,
    );
    if (outcome.kind !== "observed" || compare(outcome.value, expected).difference?.kind === "shape") return undefined;
    return { expected: plotted(expected), actual: plotted(outcome.value as Curve) };
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}
