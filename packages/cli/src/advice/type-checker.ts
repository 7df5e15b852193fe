import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Advice } from "@vecgrade/reports/student";
import { Project, type SourceFile, ts } from "ts-morph";

const MODULE_OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  noEmit: true,
  types: [],
};

interface LibraryTypes {
  files: Record<string, string>;
  /** The entry file of each library module, as the compiler's `paths` option. */
  paths: Record<string, string[]>;
}

const copyOf = (path: string): string => join("/library", path.replace(":", "")).replaceAll("\\", "/");

/** A copy of the sources or declarations of the course's library, so that checking a student's file needs no disk. */
function libraryTypes(root: string, names: string[]): LibraryTypes {
  // The library may be found through the `paths` of the course's tsconfig.json.
  const tsconfig = join(root, "tsconfig.json");
  const project = new Project({
    tsConfigFilePath: existsSync(tsconfig) ? tsconfig : undefined,
    compilerOptions: MODULE_OPTIONS,
    skipAddingFilesFromTsConfig: true,
    skipLoadingLibFiles: true,
  });
  const paths: LibraryTypes["paths"] = {};
  for (const name of names) {
    const found = ts.resolveModuleName(
      name,
      join(root, "answer.ts"),
      project.getCompilerOptions(),
      project.getModuleResolutionHost(),
    );
    if (!found.resolvedModule) continue;
    paths[name] = [copyOf(project.addSourceFileAtPath(found.resolvedModule.resolvedFileName).getFilePath())];
  }
  const sources = project.getProgram().compilerObject.getSourceFiles();
  return { paths, files: Object.fromEntries(sources.map((source) => [copyOf(source.fileName), source.text])) };
}

const ANSWER_FOLDER = "/answer/";

/** What the sandbox provides beyond the language. The DOM's and Node's own declarations would take a second to read. */
const GLOBALS = `
  declare var console: Record<string, (...values: unknown[]) => void>;
  declare var performance: { now(): number; [more: string]: any };
  declare var process: any, setTimeout: any, clearTimeout: any, setImmediate: any, queueMicrotask: any;
  declare function structuredClone<T>(value: T): T;
  declare module "node:*";
  declare module "perf_hooks";
  declare module "process";`;

/** Missing annotations and untyped modules, which say nothing of why an answer is wrong. */
const isAboutImplicitAny = ({ code }: ts.Diagnostic): boolean => code >= 7000 && code < 8000;

function adviceOf(source: ts.SourceFile, { start = 0, messageText }: ts.Diagnostic): Advice {
  const { line, character } = source.getLineAndCharacterOfPosition(start);
  const location = { file: source.fileName.slice(ANSWER_FOLDER.length), line: line + 1, column: character + 1 };
  return { location, message: ts.flattenDiagnosticMessageText(messageText, "\n").split("\n")[0] };
}

/** Checks students' files in memory, where no import or reference can reach the disk. */
export class TypeChecker {
  private readonly project: Project;
  private work: SourceFile[] = [];

  constructor(root: string, library: string[]) {
    const { files, paths } = libraryTypes(root, library);
    this.project = new Project({
      useInMemoryFileSystem: true,
      compilerOptions: {
        ...MODULE_OPTIONS,
        paths,
        strict: true,
        allowJs: true,
        target: ts.ScriptTarget.ESNext,
        lib: ["lib.esnext.d.ts"],
        moduleDetection: ts.ModuleDetectionKind.Force,
      },
    });
    for (const [path, text] of Object.entries(files)) this.project.getFileSystem().writeFileSync(path, text);
    this.project.createSourceFile("/globals.d.ts", GLOBALS);
  }

  /** The type errors in `entry`, then those in the student's files that it imports. */
  check(files: Record<string, string>, entry: string): Advice[] {
    for (const file of this.work) file.forget();
    this.work = Object.entries(files).map(([path, text]) => this.project.createSourceFile(ANSWER_FOLDER + path, text));
    const used = new Set([this.project.getSourceFileOrThrow(ANSWER_FOLDER + entry)]);
    for (const file of used) {
      for (const imported of file.getReferencedSourceFiles()) if (this.work.includes(imported)) used.add(imported);
    }
    const program = this.project.getProgram().compilerObject;
    return [...used].flatMap(({ compilerNode: source }) =>
      program
        .getSemanticDiagnostics(source)
        .filter((diagnostic) => !isAboutImplicitAny(diagnostic))
        .map((diagnostic) => adviceOf(source, diagnostic)),
    );
  }
}
