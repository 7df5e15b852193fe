// What leaves the staff's hands: a compiled course for a platform, and a recording for a handout.
import { baselineOf } from "../check/baseline.ts";
import type { CaseResult, MistakeRun, Recording } from "../check/observation.ts";
import { sumPoints } from "../report/totals.ts";
import { compileCourse, compileExercise } from "./compile.ts";
import type { Course, Exercise } from "./course.ts";
import { layout } from "./layout.ts";

export { Opaque } from "@vecgrade/sandbox";

/** The files of a course that grades these exercises with no compiler and nothing installed. */
export async function freeze(course: Course, ids: string[]): Promise<Record<string, string>> {
  const { definition, library } = (await compileCourse(course.root)).value;
  const chosen = {
    ...definition,
    seed: course.seed,
    units: course.unitsOf(ids),
    assignments: course.assignmentsOf(ids),
  };
  const files = {
    [layout.course]: "// This course is compiled, in frozen/. To change it, run `grade export` again.\n",
    [layout.frozen("course")]: JSON.stringify({ definition: chosen, library }),
  };
  for (const id of ids) {
    const { value } = await compileExercise(course, id);
    files[layout.frozen(`${id}.checks`)] = JSON.stringify(value);
  }
  return files;
}

/** Only what `sameResult` looks at, since the rest can quote the mistake's code. */
function comparedPart({ outcome, changed }: CaseResult): CaseResult {
  if (outcome.kind === "unusable") return { outcome: { ...outcome, error: "" }, changed };
  if (outcome.kind === "fault") return { outcome: { kind: "fault", fault: outcome.fault, detail: "" }, changed };
  return { outcome, changed };
}

/** What the public checks need to grade and diagnose with no reference or mistake at hand. */
export function record({ definition, key }: Exercise): Recording {
  const checks = Object.entries(definition.checks);
  const names = checks.filter(([, check]) => check.public && "run" in check).map(([name]) => name);
  const byName = <T>(make: (name: string) => T): Record<string, T> =>
    Object.fromEntries(names.map((name) => [name, make(name)]));

  // A mistake that passes every public check can explain none of them.
  const caught = new Set(names.flatMap((name) => key.mistakes(name).flatMap((run) => (run.fails ? run.form : []))));
  const runsOf = (name: string): MistakeRun[] =>
    key
      .mistakes(name)
      .filter((run) => caught.has(run.form))
      .map((run) => ({ ...run, results: run.fails ? run.results.map(comparedPart) : [] }));

  return {
    expected: byName((name) => key.expected(name)),
    mistakes: byName(runsOf),
    curve: key.curve(),
    totalFuel: key.totalFuel,
    extraFuel: key.extraFuel,
    baseline: baselineOf(
      checks.flatMap(([name, check]) => (check.public ? name : [])),
      key.baseline,
    ),
    checkedElsewhere: sumPoints(checks.map(([, check]) => (check.public ? 0 : check.points))),
  };
}
