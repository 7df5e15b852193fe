// The files of an exercise beside its answer: more for the student to write, those that are given, and hidden data.
import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { BuildOptions, Plugin } from "esbuild";
import { isSource } from "../submission/names.ts";
import type { Built } from "./compiled.ts";
import { CourseError } from "./course-error.ts";
import { layout } from "./layout.ts";

const DATA_MB = 10;

export interface ExerciseFiles {
  /** The stubs of the other files that the student writes, by their paths from the answer's folder. */
  otherStubs: Record<string, string>;
  /** The text of each file that the solution imports from exercises/, by its path in the course. */
  given: Record<string, string>;
}

/** A course's file as text, the same however it was saved. */
export const courseText = (root: string, file: string): string =>
  legacyHookDecode(readFileSync(join(root, file))).replaceAll("\r\n", "\n");

/** The files at any depth in a folder, if it exists, by their paths from it. */
export function filesIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !/(?:^|\/)\./.test(path) && statSync(join(root, folder, path)).isFile())
    .sort();
}

/** The solution's files, the main one first, each with the path of the student's file from the answer's folder. */
export function solutionFiles(root: string, id: string): [solution: string, path: string][] {
  const others = filesIn(root, layout.otherSolutions(id)).filter((path) => path.endsWith(".ts") && isSource(path));
  return [
    [layout.solution(id), `${id}.ts`],
    ...others.map((path): [string, string] => [`${layout.otherSolutions(id)}/${path}`, path]),
  ];
}

/** Reads exercises/ for one build of an exercise's checks: as students have it, or with the hidden data in place. */
export class GivenReader {
  /** The text of each file that it has read, by its path in exercises/. */
  readonly texts = new Map<string, string>();
  /** All that could change what it read, present or not. */
  readonly inputs: string[] = [];

  constructor(
    private readonly root: string,
    private readonly useHidden: boolean,
  ) {}

  read(file: string): string {
    const places = [...(this.useHidden ? [layout.hidden(file)] : []), layout.pristine(file), file];
    const place = places.find((place) => existsSync(join(this.root, place))) ?? file;
    this.inputs.push(layout.hidden(file), place);
    if (statSync(join(this.root, place)).size > DATA_MB * 2 ** 20) {
      throw new CourseError(`${place} is larger than ${DATA_MB} MB, which is the limit for a data file.`);
    }
    const text = courseText(this.root, place);
    if (text.includes("\0") || (text.includes("\ufffd") && !isUtf8(readFileSync(join(this.root, place))))) {
      throw new CourseError(`${place} is not text in UTF-8. Save it as that, or from a spreadsheet as "CSV UTF-8".`);
    }
    try {
      if (file.endsWith(".json")) JSON.parse(text);
    } catch {
      // The parser's own message would quote the data.
      throw new CourseError(`${place} is not valid JSON.`);
    }
    this.texts.set(file, text);
    return text;
  }

  /** Has esbuild read through this. */
  plugin(): Plugin {
    const realRoot = realpathSync.native(this.root);
    const inCourse = (path: string): string => relative(realRoot, path).replaceAll(sep, "/");
    const setup: Plugin["setup"] = (bundler) => {
      // A student may have deleted their own copy.
      bundler.onResolve({ filter: /^\./ }, ({ path: specifier, resolveDir }) => {
        const [name, suffix] = specifier.split(/(?=\?raw$)/);
        const path = join(resolveDir, name);
        const pristine = layout.pristine(inCourse(path));
        return !existsSync(path) && existsSync(join(this.root, pristine)) ? { path, suffix } : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: "file" }, ({ path, suffix }) => {
        const file = inCourse(path);
        const problem = importProblem(file, suffix === "?raw");
        if (problem) return { errors: [{ text: problem }] };
        return file.startsWith("exercises/")
          ? { contents: this.read(file), loader: suffix ? "text" : "default" }
          : undefined;
      });
    };
    return { name: "given", setup };
  }
}

function importProblem(file: string, isRaw: boolean): string | undefined {
  const isText = isRaw || !/\.(?:[cm]?[jt]sx?|json)$/.test(file);
  if (file.startsWith(layout.hidden("exercises/")) || (isText && !file.startsWith("exercises/"))) {
    return `${file} cannot be imported. Import a public file from ${layout.folder("ID")}/. For the hidden checks, a file of the same name in ${layout.hidden(layout.folder("ID"))}/ takes its place.`;
  }
  return isText && !isRaw ? `To import ${posix.basename(file)} as text, add ?raw to its name.` : undefined;
}

/** The solution is bundled only to see what `reader` reads on the way. */
export async function exerciseFiles(
  root: string,
  id: string,
  reader: GivenReader,
  bundle: (entry: string, options: BuildOptions) => Promise<Built<unknown>>,
): Promise<Built<ExerciseFiles>> {
  const stubs = filesIn(root, layout.otherStubs(id)).map((path) => [path, `${layout.otherStubs(id)}/${path}`]);
  const [solution, list] = [layout.solution(id), layout.givenList(id)];
  const inputs = [solution, list, layout.otherStubs(id), ...stubs.map(([, file]) => file)];
  if (existsSync(join(root, list))) {
    for (const file of JSON.parse(courseText(root, list))) reader.read(file);
  } else if (existsSync(join(root, solution)) && (stubs.length > 0 || /["']\.\.?\//.test(courseText(root, solution)))) {
    // An import that the solution never uses may be there for the student.
    const tsconfigRaw = { compilerOptions: { importsNotUsedAsValues: "preserve" as const } };
    const options = { plugins: [reader.plugin()], tsconfigRaw };
    for (const [file] of solutionFiles(root, id)) inputs.push(...(await bundle(`./${file}`, options)).inputs);
  }

  const otherStubs = Object.fromEntries(stubs.map(([path, file]) => [path, courseText(root, file)]));
  const isWritten = (file: string): boolean =>
    /^exercises\/([^/]+)\/\1\.ts$/.test(file) || posix.relative(layout.folder(id), file) in otherStubs;
  const written = [...reader.texts.keys()].find(isWritten);
  if (written) {
    throw new CourseError(
      `${solution} leads to ${written}, which students write. A solution imports that file's solution, and a given file can use only \`import type\` on it.`,
    );
  }
  return { value: { otherStubs, given: Object.fromEntries(reader.texts) }, inputs: [...inputs, ...reader.inputs] };
}

/** A hidden file that replaces nothing, as after a slip in its name, would leave the hidden checks on public data. */
export function hasHiddenData(root: string, id: string, imported: string[]): boolean {
  const stray = filesIn(root, layout.hidden(layout.folder(id))).find(
    (path) => !imported.includes(`${layout.folder(id)}/${path}`),
  );
  if (stray) {
    const file = `${layout.folder(id)}/${stray}`;
    throw new CourseError(
      `${layout.hidden(file)} would take the place of ${file}, but neither the solution nor a check imports that.`,
    );
  }
  return imported.some((file) => existsSync(join(root, layout.hidden(file))));
}
