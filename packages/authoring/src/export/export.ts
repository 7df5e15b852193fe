import { type Course, sumPoints } from "@vecgrade/harness";
import { type Changes, Destination, refuseInsideHandout } from "../shipping/destination.ts";
import type { Engine } from "../shipping/engine.ts";
import { exercisesToShip } from "../shipping/exercises.ts";
import { gradescope } from "./gradescope.ts";
import { prairieLearn } from "./prairielearn.ts";
import { standaloneGrader } from "./standalone-grader.ts";

const PLATFORMS = { gradescope, prairielearn: prairieLearn };

export type PlatformName = keyof typeof PLATFORMS;

export interface Export extends Changes {
  points: number;
  nextStep: string;
}

/** Writes what a platform takes to grade these exercises, or updates it. */
export async function writeExport(
  name: PlatformName,
  course: Course,
  ids: string[],
  folder: string,
  engine: Engine,
): Promise<Export> {
  const { title, arrange, nextStep } = PLATFORMS[name];
  refuseInsideHandout(folder);
  const destination = new Destination(folder, `${title} export`);
  const exercises = await exercisesToShip(course, ids);
  const grader = await standaloneGrader(course, exercises, engine);
  const changes = destination.write(arrange({ course, exercises, grader, template: engine.template(name) }), ids);
  const checks = exercises.flatMap(({ definition }) => Object.values(definition.checks));
  return { ...changes, nextStep, points: sumPoints(checks.map((check) => check.points)) };
}
