// An answer as the compiler sees it. Every file is in memory, where no import or reference can reach the disk.
import type { Location, Sources } from "@vecgrade/sandbox";
import { Project, ts } from "ts-morph";
import type { LibraryTypes } from "../check/baseline.ts";
import { MODULE_OPTIONS } from "./library-types.ts";
import { freeOfCharge, parseUnderBudget } from "./metered-compiler.ts";

const OPTIONS: ts.CompilerOptions = {
  ...MODULE_OPTIONS,
  strict: true,
  allowJs: true,
  resolveJsonModule: true,
  target: ts.ScriptTarget.ESNext,
  // Otherwise a file with no exports would declare globals.
  moduleDetection: ts.ModuleDetectionKind.Force,
};

const ANSWER = "/answer/";
const LANGUAGE = "/node_modules/typescript/lib/";
const GLOBALS_FILE = "/globals.d.ts";

/** What the sandbox provides beyond the language. The DOM's and Node's own declarations would take a second to read. */
const GLOBALS = `
  declare var console: Record<string, (...values: unknown[]) => void>;
  declare var performance: { now(): number; [more: string]: any };
  declare var process: any, setTimeout: any, clearTimeout: any, setImmediate: any, queueMicrotask: any;
  declare var setInterval: any, clearInterval: any, clearImmediate: any, global: any, require: any;
  declare var atob: any, btoa: any;
  declare namespace NodeJS { type Timeout = any; type Timer = any; type Immediate = any; }
  declare var describe: any, it: any, test: any, expect: any, vi: any, jest: any;
  declare var beforeEach: any, afterEach: any, beforeAll: any, afterAll: any;
  declare function structuredClone<T>(value: T): T;
  declare module "*?raw" { const text: string; export default text; }
  declare module "*.json";
  declare module "node:*";
  declare module "perf_hooks";
  declare module "process";
  declare module "vitest";
  declare module "@jest/globals";`;

const languageFiles = new Project({ useInMemoryFileSystem: true }).getModuleResolutionHost();
const parsedOnce = new Map<string, ts.SourceFile>();

/** A student's code, with the library that it may import. */
export interface TypedAnswer {
  sources: Sources;
  entry: string;
  library: LibraryTypes;
}

/** Code that imports the answer as `./<id>`. */
export interface Importers {
  id: string;
  code: string[];
}

export const isAnswers = ({ fileName }: ts.SourceFile): boolean => fileName.startsWith(ANSWER);
export const importerName = (index: number): string => `/check/${index}.ts`;

/** An upload may end in `.txt`, which the compiler would refuse. */
const ADDED_EXTENSION = ".renamed.ts";
export const answerName = (path: string): string =>
  ANSWER + path + (/\.([cm]?[jt]s|json)$/.test(path) ? "" : ADDED_EXTENSION);
const pathOf = (name: string): string => name.slice(ANSWER.length).replace(ADDED_EXTENSION, "");

export function locationIn(source: ts.SourceFile, position = 0): Location {
  const { line, character } = source.getLineAndCharacterOfPosition(position);
  return { file: pathOf(source.fileName), line: line + 1, column: character + 1 };
}

export const firstLineOf = ({ messageText }: ts.Diagnostic): string =>
  ts.flattenDiagnosticMessageText(messageText, "\n").split("\n")[0];

/** Missing annotations and untyped modules, which say nothing of why an answer is wrong. */
export const isAboutImplicitAny = ({ code }: ts.Diagnostic): boolean => code >= 7000 && code < 8000;

function trustedFile(name: string, options: ts.CreateSourceFileOptions): ts.SourceFile | undefined {
  if (!parsedOnce.has(name)) {
    const text = name === GLOBALS_FILE ? GLOBALS : languageFiles.readFile(name);
    if (text !== undefined) parsedOnce.set(name, ts.createSourceFile(name, text, options));
  }
  return parsedOnce.get(name);
}

/** Call it inside `underBudget`. A `/// <reference>` in a student's file has no effect. */
export function programOf({ sources, entry, library }: TypedAnswer, importers?: Importers): ts.Program {
  const isHandedIn = (name: string): boolean => name.startsWith(ANSWER) && Object.hasOwn(sources.files, pathOf(name));
  const handedIn = { fileExists: isHandedIn, readFile: (): undefined => undefined };
  const checkFiles = new Map(importers?.code.map((code, index) => [importerName(index), code]));

  function resolve(specifier: string, importer: string): string | undefined {
    if (importer in library.files) return library.files[importer].imports[specifier];
    if (Object.hasOwn(library.entries, specifier)) return library.entries[specifier];
    const isCheck = checkFiles.has(importer);
    if (isCheck && specifier.replace(/\.[jt]s$/, "") === `./${importers?.id}`) return answerName(entry);
    const from = isCheck ? answerName(entry) : importer;
    const found = ts.resolveModuleName(specifier, from, OPTIONS, handedIn).resolvedModule?.resolvedFileName;
    if (found || !specifier.startsWith(".")) return found;
    const moved = sources.findMoved?.(pathOf(from), specifier);
    return moved && answerName(moved);
  }

  const host: ts.CompilerHost = {
    ...handedIn,
    // As tsc does. Most of the language's own declarations are comments.
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    getSourceFile(name, version) {
      const options = version as ts.CreateSourceFileOptions;
      if (isHandedIn(name)) {
        const source = parseUnderBudget(name, sources.files[pathOf(name)], options);
        return Object.assign(source, { referencedFiles: [], typeReferenceDirectives: [], libReferenceDirectives: [] });
      }
      const text = checkFiles.get(name) ?? library.files[name]?.text;
      return text === undefined ? trustedFile(name, options) : ts.createSourceFile(name, text, options, true);
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => {
        const resolvedFileName = resolve(text, importer);
        const extension = /(\.d)?\.\w+$/.exec(resolvedFileName ?? "")?.[0] ?? "";
        return { resolvedModule: resolvedFileName ? { resolvedFileName, extension } : undefined };
      }),
    getDefaultLibFileName: () => `${LANGUAGE}lib.esnext.d.ts`,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile() {},
  };
  const program = ts.createProgram([GLOBALS_FILE, answerName(entry), ...checkFiles.keys()], OPTIONS, host);
  // This binds the language's own declarations, the first time.
  freeOfCharge(() => program.getTypeChecker());
  return program;
}
