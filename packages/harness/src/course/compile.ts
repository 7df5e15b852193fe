import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type BuildFailure, type BuildOptions, build, type Plugin } from "esbuild";
import type { Baseline } from "../check/baseline.ts";
import { TESTED_MODULE, testedImport } from "../student-tests/tested-import.ts";
import { answerImport, PROVIDED_TO_TESTS } from "../suite/answer-import.ts";
import { withCountedSteps } from "../suite/counted-steps.ts";
import { type ByVisibility, VISIBILITIES } from "../suite/test-file.ts";
import { type Built, evaluate, HARNESS } from "./compiled.ts";
import { CourseError } from "./course-error.ts";
import type { CourseDefinition, ExerciseDefinition, RecordedDefinition } from "./definition.ts";
import { type ExerciseFiles, exerciseFiles, GivenReader, hasHiddenData } from "./exercise-files.ts";
import { layout } from "./layout.ts";
import { measureSolution, type Workbench } from "./measure.ts";
import { ownPackagesPlugin } from "./own-packages.ts";
import { validateCourse, validateExercise } from "./validate.ts";

/** Unlike the `external` option, this leaves a package's subpaths to be bundled. */
function exactlyExternal(names: string[]): Plugin {
  return {
    name: "external",
    setup(bundler): void {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
        names.includes(path) ? { path, external: true, sideEffects: false } : undefined,
      );
    },
  };
}

/** A course file or a library, with all that it imports except `external`, as one CommonJS module. */
async function bundle(
  root: string,
  entry: string,
  external: string[],
  { plugins = [], tsconfigRaw }: BuildOptions = {},
): Promise<Built<string>> {
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [entry],
      absWorkingDir: root,
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      // Comments and paths would make the fingerprint change when behaviour does not.
      minifyWhitespace: true,
      legalComments: "none",
      banner: { js: '"use strict";' },
      logLevel: "silent",
      tsconfigRaw,
      plugins: [exactlyExternal(external), ownPackagesPlugin(root), ...plugins],
    });
    return {
      value: outputFiles[0].text,
      inputs: Object.keys(metafile.inputs).map((file) => file.replace(/\?raw$| with \{.*/, "")),
    };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    const place = first.location ? `${first.location.file}:${first.location.line}` : entry;
    throw new CourseError(`${place}: ${first.text}`);
  }
}

export interface CompiledCourse {
  definition: CourseDefinition;
  /** The CommonJS source of each library module. */
  library: Record<string, string>;
  /** The files that those were made from. */
  libraryFiles: string[];
}

export interface CompiledExercise extends ExerciseFiles {
  code: string;
  /** The checks again, without the module that students test. */
  versionChecks?: string;
  testCode: ByVisibility<string>;
  stub: string;
  baseline: Baseline;
  hash: string;
  /** Whether the reference may remember earlier calls, and so must be loaded again for each check, as an answer is. */
  keepsState: boolean;
  onHiddenData?: CompiledExercise;
}

/** A static field, or a variable at the top level that is not plainly a number, a string or a function. */
const VARIABLE = /\bstatic\s|^(?:export\s+)?(?:let|var|const\s(?!.*(?:=>|=\s*[-\d"'`(])))/m;

export async function compileCourse(root: string): Promise<Built<CompiledCourse>> {
  const course = await bundle(root, `./${layout.course}`, [HARNESS]);
  const definition = validateCourse(evaluate(course.value, layout.course).default, layout.course);
  const modules = await Promise.all(definition.library.map((name) => bundle(root, name, [])));
  const library = Object.fromEntries(definition.library.map((name, i) => [name, modules[i].value]));
  const libraryFiles = modules.flatMap((built) => built.inputs);
  return { value: { definition, library, libraryFiles }, inputs: [...course.inputs, ...libraryFiles] };
}

/** The library is bundled in, since a test shares its data with the answer, and must start afresh for the next. */
async function bundleTests(root: string, id: string, given: GivenReader): Promise<Built<ByVisibility<string>>> {
  const built: Built<ByVisibility<string>> = { value: {}, inputs: [] };
  for (const visibility of VISIBILITIES) {
    const file = layout.tests(id, visibility);
    built.inputs.push(file);
    if (!existsSync(join(root, file))) continue;
    const plugins = [answerImport(id, dirname(join(root, file))), given.plugin()];
    const { value, inputs } = await bundle(root, `./${file}`, PROVIDED_TO_TESTS, { plugins });
    built.value[visibility] = withCountedSteps(value);
    built.inputs.push(...inputs.filter((input) => existsSync(resolve(root, input))));
  }
  return built;
}

/** What stands for the checks file of an exercise that has only test files. */
const checksTitled = (title: string): string =>
  `module.exports = ${JSON.stringify({ default: { title, hints: [], reference: {}, checks: {} } })};`;

export async function compileExercise(
  course: Workbench,
  id: string,
  useHidden = false,
): Promise<Built<CompiledExercise>> {
  const { root, nativeLibrary: library } = course;
  const file = layout.checks(id);
  const external = [HARNESS, ...Object.keys(library)];
  const [forChecks, forSolution] = [new GivenReader(root, useHidden), new GivenReader(root, useHidden)];
  const { value: testCode, inputs: testInputs } = await bundleTests(root, id, forChecks);
  const [hasChecks, hasTests] = [existsSync(join(root, file)), Object.keys(testCode).length > 0];
  if (!hasChecks && !hasTests) {
    throw new CourseError(
      `${layout.course} lists "${id}", but ${file} is missing, and so is ${layout.tests(id, "hidden")}.`,
    );
  }
  const { value: written, inputs } = hasChecks
    ? await bundle(root, `./${file}`, external, { plugins: [forChecks.plugin()] })
    : { value: checksTitled(id), inputs: [file] };
  const definition = evaluate(written, file, library).default as ExerciseDefinition | RecordedDefinition;
  validateExercise(definition, file, hasTests);

  const stubFile = join(root, layout.stub(id));
  if (!existsSync(stubFile)) throw new CourseError(`${layout.stub(id)} is missing. Run \`grade stubs\` to write it.`);
  const stub = readFileSync(stubFile, "utf8").replaceAll("\r\n", "\n");
  const solutions = inputs.filter((input) => input.startsWith(dirname(layout.solution(id))));
  const keepsState = solutions.some((input) => VARIABLE.test(readFileSync(join(root, input), "utf8")));
  const tested = "recording" in definition ? definition.recording.baseline?.tests?.module.file : definition.tested;
  let versionChecks: string | undefined;
  if (tested) {
    const plugins = [testedImport(root, `${layout.folder(id)}/${tested}`), forChecks.plugin()];
    versionChecks = (await bundle(root, `./${file}`, [...external, TESTED_MODULE], { plugins })).value;
  }
  // Students' tests are given a stand-in for the module that they test.
  const files: Built<ExerciseFiles> = (definition as ExerciseDefinition).tested
    ? { value: { otherStubs: {}, given: {} }, inputs: [] }
    : await exerciseFiles(root, id, forSolution, (entry, options) => bundle(root, entry, external, options));
  const { value: baseline, inputs: measured } =
    "recording" in definition
      ? { value: definition.recording.baseline ?? { costs: {} }, inputs: [] }
      : await measureSolution(course, id, definition, {
          code: written,
          versionChecks,
          testCode,
          given: files.value.given,
        });
  const { public: shown, hidden: unshown } = baseline.suites ?? {};
  const code = hasChecks ? written : checksTitled(shown?.title ?? unshown?.title ?? id);
  const hasHidden = !useHidden && hasHiddenData(root, id, [...forChecks.texts.keys(), ...forSolution.texts.keys()]);
  const hidden = hasHidden ? await compileExercise(course, id, true) : undefined;
  inputs.push(
    ...testInputs,
    ...files.inputs,
    ...forChecks.inputs,
    ...(hidden?.inputs ?? []),
    layout.hidden(layout.folder(id)),
  );

  const parts = JSON.stringify([code, testCode, stub, baseline, files.value, hidden?.value.hash]);
  const hash = createHash("sha256").update(parts).digest("hex");
  return {
    value: {
      code,
      versionChecks,
      testCode,
      stub,
      baseline,
      hash,
      keepsState,
      ...files.value,
      onHiddenData: hidden?.value,
    },
    inputs: [...inputs, ...measured, layout.stub(id), layout.course],
  };
}
