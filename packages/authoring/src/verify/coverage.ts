import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { CourseError, layout, markedParts } from "@vecgrade/harness";
import type { FileCoverageData } from "istanbul-lib-coverage";
import type { JsonTestResults } from "vitest/node";
import { type Files, inFolder, pathFrom, readJson, withFolder } from "../files.ts";
import { ungradedStatements } from "../stubs/marks.ts";
import { parse } from "../syntax.ts";
import type { Finding } from "./findings.ts";
import type { TestedExercise } from "./solution.ts";

const RESULTS = "results.json";
const COVERAGE = "coverage/coverage-final.json";
const CONFIG = `export default {
  test: {
    include: ["*.test.js"],
    pool: "threads",
    isolate: false,
    maxWorkers: 1,
    silent: true,
    reporters: [["json", { outputFile: "${RESULTS}" }]],
    server: { deps: { external: [/vitest\\.mjs$/] } },
    coverage: { enabled: true, provider: "v8", include: ["*/solutions/**/*.ts"], reporter: ["json"], reportOnFailure: true },
  },
};`;

/** Each part of an exercise has a copy of the solution, beside its own data. */
const copiesOf = ({ id, exercise }: TestedExercise): string[] =>
  markedParts(exercise).map((_, part) => `${id}.${part}`);

function testFile({ id, course }: TestedExercise, part: number, runner: URL): string {
  const args = [pathToFileURL(join(course.root, layout.course)), id, course.seed].map((arg) => JSON.stringify(arg));
  return `import { openExercise } from ${JSON.stringify(runner)};
import { vi } from "vitest";
const exercise = await openExercise(${args});
for (const [name, library] of exercise.libraries) vi.doMock(name, () => library);
exercise.testAllChecks(() => import("./${id}.${part}/${layout.solution(id)}"), ${part});`;
}

function vitestPath(): string {
  try {
    const require = createRequire(import.meta.url);
    require.resolve("@vitest/coverage-v8");
    return join(dirname(require.resolve("vitest/package.json")), "vitest.mjs");
  } catch {
    throw new CourseError("Verifying needs Vitest: npm install --save-dev vitest@4 @vitest/coverage-v8@4");
  }
}

function runVitest(cwd: string): Promise<void> {
  const args = [vitestPath(), "run", "--configLoader", "native"];
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, { cwd, env: { ...process.env, NO_COLOR: "1" } }, (_error, _stdout, stderr) => {
      // A failed test is one exercise's finding, and leaves both reports.
      if ([RESULTS, COVERAGE].every((file) => existsSync(join(cwd, file)))) resolve();
      else reject(new CourseError(`Vitest could not measure the coverage of the solutions.\n${stderr.trim()}`));
    });
  });
}

function failureIn({ assertionResults, message }: JsonTestResults["testResults"][number]): string {
  const failed = assertionResults.find(({ failureMessages }) => failureMessages?.length);
  return failed ? `${failed.title}: ${failed.failureMessages?.[0]}` : message;
}

/**
 * What each solution's checks leave out, by id, from one Vitest process that runs beside this one. It works on copies
 * in a folder of its own, so no setting of the course's can disturb it. `runner` is the built `@vecgrade/harness/vitest`.
 */
export async function coverageFindings(exercises: TestedExercise[], runner: URL): Promise<Map<string, Finding[]>> {
  if (exercises.length === 0) return new Map();
  const files: Files = { "vitest.config.mjs": CONFIG, "tsconfig.json": "{}" };
  for (const tested of exercises) {
    for (const [part, { given }] of markedParts(tested.exercise).entries()) {
      const copy = copiesOf(tested)[part];
      Object.assign(files, inFolder(copy, { ...tested.sources, ...given }));
      files[`${copy}.test.js`] = testFile(tested, part, runner);
    }
  }
  return withFolder(files, async (folder) => {
    await runVitest(folder);
    const coverage = Object.values<FileCoverageData>(readJson(folder, COVERAGE));
    const { testResults }: JsonTestResults = readJson(folder, RESULTS);
    function findingsOf(tested: TestedExercise): Finding[] {
      const copies = copiesOf(tested);
      const failure = testResults
        .filter(({ name }) => copies.includes(basename(name, ".test.js")))
        .map(failureIn)
        .find(Boolean);
      if (failure) return [{ kind: "fails-under-vitest", failure }];
      return tested.ownFiles.flatMap((file) => {
        const own = coverage.filter(({ path }) => copies.some((copy) => pathFrom(folder, path) === `${copy}/${file}`));
        const [gaps = [], ...others] = own.map(gapsIn);
        return uncovered(
          tested,
          file,
          gaps.filter((gap) => others.every((other) => other.some((each) => `${each}` === `${gap}`))),
        );
      });
    }
    return new Map(exercises.map((tested) => [tested.id, findingsOf(tested)]));
  });
}

type CoverageGap = [line: number | undefined, what: string];

function gapsIn({ statementMap, s, fnMap, f, branchMap, b }: FileCoverageData): CoverageGap[] {
  const never = (counts: Record<string, number>): string[] => Object.keys(counts).filter((key) => counts[key] === 0);
  const branches = Object.entries(branchMap).flatMap(([key, { type, loc, locations }]) =>
    b[key].flatMap((count, side): CoverageGap[] => {
      if (count > 0) return [];
      if (type === "if") return [[loc.start.line, `makes this condition ${side === 0}`]];
      return [[locations[side].start.line ?? loc.start.line, "takes every branch of this line"]];
    }),
  );
  return [
    ...never(f).map((key): CoverageGap => [fnMap[key].loc.start.line, "calls this function"]),
    ...branches,
    ...never(s).map((key): CoverageGap => [statementMap[key].start.line, "reaches this line"]),
  ];
}

/** The lines of the solution with a statement or a branch that no check ran. */
function uncovered({ sources, definition }: TestedExercise, file: string, gaps: CoverageGap[]): Finding[] {
  const ungraded = ungradedStatements(parse(file, sources[file]), Object.keys(definition.reference));
  return sources[file].split("\n").flatMap((code, index) => {
    const line = index + 1;
    const what = gaps.find((gap) => gap[0] === line)?.[1];
    const isGiven = ungraded.some((node) => node.getStartLineNumber() <= line && line <= node.getEndLineNumber());
    return what && !isGiven ? { kind: "uncovered", place: `${file}:${line}`, what, code: code.trim() } : [];
  });
}
