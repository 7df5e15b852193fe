// Turns a teacher's own solution and Vitest or Jest files into an exercise's files.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { CourseError, courseText, layout } from "@vecgrade/harness";
import { pathFrom } from "./files.ts";
import { specifierOf } from "./solution-files.ts";
import { importsOf, withImportsMoved, withoutTypes } from "./syntax.ts";

/** Paths on the teacher's disk. */
export interface OwnSuite {
  solution: string;
  tests?: string;
  publicTests?: string;
}

const CODE = /\.[cm]?[jt]s$/;
const stemOf = (path: string): string => basename(path).split(".")[0].toLowerCase();
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
const textOf = (path: string): string => courseText("", path);
const relativeImports = (path: string): string[] =>
  CODE.test(path) ? [...new Set(importsOf(textOf(path)).filter((specifier) => /^\.\.?(?:\/|$)/.test(specifier)))] : [];

function fileBehind(specifier: string, importer: string): string | undefined {
  const path = resolve(dirname(importer), specifier.replace(/\?raw$/, ""));
  const endings = [".ts", ".js", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
  const found = [path, path.replace(/js$/, "ts"), ...endings.map((ending) => path + ending)].find(isFile);
  return found && realpathSync(found);
}

function sourceFile(path: string): string {
  if (!isFile(path)) throw new CourseError(`There is no file ${path}.`);
  if (!CODE.test(path)) throw new CourseError(`${path} is not a TypeScript or JavaScript file.`);
  return realpathSync(path);
}

/** The file that an import means, even if it is not there. */
const meaningOf = (specifier: string, importer: string): string =>
  fileBehind(specifier, importer) ?? resolve(dirname(importer), specifier.replace(CODE, ""));

const codeImportedBy = (path: string): string[] =>
  (isFile(path) ? relativeImports(path) : [])
    .filter((specifier) => CODE.test(fileBehind(specifier, path) ?? ".ts"))
    .map((specifier) => meaningOf(specifier, path));

/** The code that a file tests, itself or through a helper. That may be a stub, with the solution kept elsewhere. */
function testedBy(test: string, solution: string, id: string): string {
  const direct = codeImportedBy(test);
  const reached = new Set(direct);
  for (const path of reached) for (const next of codeImportedBy(path)) reached.add(next);
  const names = [id, stemOf(test), stemOf(solution)];
  const isNamed = (path: string): boolean => names.includes(basename(path).replace(CODE, "").toLowerCase());
  const isSolution = (path: string): boolean => path === solution;
  const found = direct.find(isSolution) ?? [...reached].find(isNamed) ?? [...reached].find(isSolution);
  if (found || direct.length === 1) return found ?? direct[0];
  const candidates = direct.map((path) => specifierOf(pathFrom(dirname(test), path), "test")).join(" and ");
  const doubt = direct.length > 0 ? `It is not clear which of ${candidates} is` : "It does not import";
  throw new CourseError(`${basename(test)}: ${doubt} the code under test. Import that as "./${id}".`);
}

/** Copies files into the course with all that they import, and keeps each import leading to the same code. */
class Adoption {
  readonly files: Record<string, string> = {};
  private readonly places = new Map<string, string>();

  constructor(private readonly id: string) {}

  /** Code that `path` imports goes in `folder`, and data in the exercise's own. `answer` is what tests call the solution. */
  add(path: string, place: string, folder: string, answer?: (specifier: string, importer: string) => boolean): void {
    const top = dirname(path);
    const copy = (from: string, to: string): void => {
      if (to in this.files) throw new CourseError(`Two files would both be copied to ${to}. Rename ${from}.`);
      this.places.set(from, to);
      this.files[to] = textOf(from);
      const moves = new Map<string, string>();
      for (const specifier of relativeImports(from)) {
        if (answer?.(specifier, from)) {
          moves.set(specifier, specifierOf(`grader/${this.id}`, to));
          continue;
        }
        const file = fileBehind(specifier, from);
        if (!file) throw new CourseError(`${from} imports "${specifier}", which cannot be found.`);
        const name = pathFrom(top, file).replace(/^(?:\.\.\/)+/, "");
        if (!this.places.has(file)) copy(file, this.placeOf(name, folder));
        const target = this.places.get(file) as string;
        if (answer && target.startsWith("solutions/") && importsOf(withoutTypes(textOf(from))).includes(specifier)) {
          throw new CourseError(
            `${basename(from)} imports "${specifier}", which is part of the solution. Tests reach only its main file, so export from there what they need.`,
          );
        }
        moves.set(specifier, specifierOf(target, to) + (specifier.endsWith("?raw") ? "?raw" : ""));
      }
      if (moves.size > 0) this.files[to] = withImportsMoved(this.files[to], (name) => moves.get(name) ?? name);
    };
    copy(path, place);
  }

  private placeOf(name: string, folder: string): string {
    if (!CODE.test(name)) return `${layout.folder(this.id)}/${name}`;
    // The main file takes the exercise's own name.
    const stem = name.replace(CODE, "");
    return `${folder}/${stem === this.id ? `${stem}-part` : stem}.ts`;
  }
}

/** The text of each file by its place in the course. Nothing changes in them but their relative imports. */
export function adoptedFiles(id: string, suite: OwnSuite): Record<string, string> {
  const adoption = new Adoption(id);
  const solution = sourceFile(suite.solution);
  adoption.add(solution, layout.solution(id), layout.otherSolutions(id));
  for (const [path, place] of [
    [suite.tests, layout.tests(id, "hidden")],
    [suite.publicTests, layout.tests(id, "public")],
  ] as const) {
    if (!path) continue;
    const test = sourceFile(path);
    const tested = [solution, testedBy(test, solution, id)];
    adoption.add(test, place, `grader/${id}`, (specifier, importer) => tested.includes(meaningOf(specifier, importer)));
  }
  return adoption.files;
}
