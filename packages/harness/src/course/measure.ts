// Runs the solution once as an exercise is compiled, for what the reference cannot show.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Allowance, CALL_FUEL, Fault, type Program, type Sandbox, type Sources } from "@vecgrade/sandbox";
import { AnswerKey } from "../check/answer-key.ts";
import type { Baseline } from "../check/baseline.ts";
import { budgetForTests } from "../check/budgets.ts";
import { joined, runSizes, workOf } from "../check/growth.ts";
import { type CheckContext, isFailure, runTrial } from "../check/trial.ts";
import { wordFault } from "../report/wording.ts";
import { isSource } from "../submission/names.ts";
import { type ByVisibility, VISIBILITIES } from "../suite/test-file.ts";
import { type Built, evaluate } from "./compiled.ts";
import { CourseError, messageOf } from "./course-error.ts";
import { sizesOf, versionsIn } from "./define.ts";
import type { ExerciseDefinition } from "./definition.ts";
import { courseText } from "./exercise-files.ts";
import { layout } from "./layout.ts";

/** For the whole solution, which is about a minute. It bounds the wait for one that never ends. */
const SOLUTION_FUEL = 40_000;
/** Not the course's seed, so that budgets are the same under any seed and say nothing of it. */
const SEED = "baseline";

/** What measuring needs of the course. */
export interface Workbench {
  root: string;
  library: Record<string, string>;
  libraryFiles: string[];
  nativeLibrary: Record<string, object>;
  sandbox(): Promise<Sandbox>;
}

/** The course's files as the sandbox asks for them. `inputs` gains each one that is read. */
function filesUnder(root: string, given: Record<string, string>, inputs: Set<string>): Sources["files"] {
  const isFile = (path: string): boolean => /\.(?:[cm]?[jt]s|json)$/.test(path) && existsSync(join(root, path));
  return new Proxy(
    {},
    {
      getOwnPropertyDescriptor: (_, path: string) => (isFile(path) ? { configurable: true } : undefined),
      get(_, path: string): string {
        inputs.add(path);
        return given[path] ?? courseText(root, path);
      },
    },
  );
}

/** A check that the solution fails is left out. Grading or `grade verify` then says what is wrong. */
async function measureRuns(id: string, load: () => ExerciseDefinition, program: Program): Promise<Baseline> {
  const baseline: Baseline = { costs: {} };
  const allowance = new Allowance(SOLUTION_FUEL);
  const fuel = { forMarks: allowance, forRetries: allowance, forExamples: allowance };
  const definition = load();
  const key = new AnswerKey(id, definition, SEED, baseline, load);
  await key.prepare();
  for (const [name, check] of Object.entries(definition.checks)) {
    const sizes = sizesOf(check);
    if (!("run" in check) || (check.fuel && !sizes)) continue;
    const context: CheckContext = { program, key, name, check: { fuel: SOLUTION_FUEL, ...check }, ...fuel };
    try {
      const trials = sizes
        ? await runSizes(context, sizes, allowance)
        : [await runTrial(context, { inputs: "graded", allowance })];
      const { cases, fuel } = joined(trials);
      if (cases.some(isFailure)) continue;
      baseline.costs[name] = { peak: fuel.peak, used: fuel.used };
      if (sizes) baseline.growth = { ...baseline.growth, [name]: trials.map(workOf) };
    } catch (error) {
      if (!(error instanceof CourseError)) throw error;
    }
  }
  return baseline;
}

/** Under a ceiling this low, no budget could be raised. */
const needsCosts = ({ checks, totalFuel = Number.POSITIVE_INFINITY }: ExerciseDefinition): boolean =>
  Object.values(checks).some((check) => sizesOf(check) || ("run" in check && totalFuel > CALL_FUEL));

/** The tested module, and the budget that follows from what the solution's tests cost on it. */
async function measureTests(
  course: Workbench,
  id: string,
  { tested: file = "", totalFuel, ...definition }: ExerciseDefinition,
  checks: string,
  solution?: Sources,
): Promise<Built<Baseline["tests"]>> {
  const { compileTested } = await import("../student-tests/tested-module.ts");
  const { runTests, testSources } = await import("../student-tests/run-tests.ts");
  const { loadVersions } = await import("../student-tests/versions.ts");
  const { value: module, inputs } = compileTested(course.root, id, file, course.nativeLibrary);
  const versions = await loadVersions({ library: course.library, checks, tested: module.code }).catch((error) => {
    throw new CourseError(`${layout.checks(id)} holds versions, so it must load in the sandbox: ${messageOf(error)}`);
  });
  const runs = 1 + Object.values(definition.checks).flatMap(versionsIn).length;
  if (!solution) return { value: { module, fuel: budgetForTests(0, runs, totalFuel) }, inputs };
  const { sources, entry } = testSources(solution, layout.solution(id), module);
  const tests = await (await course.sandbox()).load(sources, entry);
  const { ticks } = await runTests({ tests, versions, tested: module, version: {}, fuel: SOLUTION_FUEL });
  return { value: { module, fuel: budgetForTests(ticks, runs, totalFuel) }, inputs };
}

async function listSuites(
  id: string,
  testCode: ByVisibility<string>,
  solution: Program,
  taken: Set<string>,
): Promise<Baseline["suites"]> {
  const { listTests } = await import("../suite/list-tests.ts");
  const suites: Baseline["suites"] = {};
  for (const visibility of VISIBILITIES) {
    const [code, file] = [testCode[visibility], layout.tests(id, visibility)];
    const request = {
      file,
      solution,
      taken,
      isPublic: visibility === "public",
      allowance: new Allowance(SOLUTION_FUEL),
    };
    if (code !== undefined) suites[visibility] = await listTests({ ...request, code });
  }
  return suites;
}

interface Compiled {
  /** The checks file. */
  code: string;
  versionChecks?: string;
  testCode: ByVisibility<string>;
  given: Record<string, string>;
}

export async function measureSolution(
  course: Workbench,
  id: string,
  definition: ExerciseDefinition,
  { code, versionChecks = "", testCode, given }: Compiled,
): Promise<Built<Baseline>> {
  const entry = layout.solution(id);
  const inputs = new Set<string>();
  const data = Object.fromEntries(Object.entries(given).filter(([path]) => !isSource(path)));
  const sources = { files: filesUnder(course.root, given, inputs), data };
  const isWritten = existsSync(join(course.root, entry));
  const load = (): ExerciseDefinition =>
    evaluate(code, layout.checks(id), course.nativeLibrary).default as ExerciseDefinition;
  let baseline: Baseline = { costs: {} };

  const hasTests = Object.keys(testCode).length > 0;
  if (hasTests && !isWritten)
    throw new CourseError(`${entry} is missing. The tests of ${id} are listed by running it.`);
  if (hasTests || needsCosts(definition)) for (const file of [entry, ...course.libraryFiles]) inputs.add(file);
  if (isWritten && (hasTests || needsCosts(definition))) {
    try {
      const loading = new Allowance(SOLUTION_FUEL);
      const solution = await (await course.sandbox()).load(sources, entry, loading, SOLUTION_FUEL);
      baseline = { ...(await measureRuns(id, load, solution)), loading: SOLUTION_FUEL - loading.ticks };
      if (hasTests) baseline.suites = await listSuites(id, testCode, solution, new Set(Object.keys(definition.checks)));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (hasTests) throw new CourseError(`${entry} cannot be loaded. ${wordFault(error.kind, error.detail)}`);
    }
  }
  if (Object.values(definition.checks).some((check) => "accepts" in check)) {
    const { libraryTypes } = await import("../types/library-types.ts");
    const { solutionTypes } = await import("../types/type-check.ts");
    const { value: library, inputs: copied } = libraryTypes(course.root, Object.keys(course.library));
    for (const file of [entry, ...copied]) inputs.add(file);
    baseline.types = {
      library,
      seen: isWritten ? solutionTypes(id, definition.checks, { sources, entry, library }) : {},
    };
  }
  if (definition.tested) {
    const measured = await measureTests(course, id, definition, versionChecks, isWritten ? sources : undefined);
    for (const file of [entry, ...measured.inputs, ...course.libraryFiles]) inputs.add(file);
    baseline.tests = measured.value;
  }
  return { value: baseline, inputs: [...inputs] };
}
