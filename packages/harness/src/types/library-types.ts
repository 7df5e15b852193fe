import { existsSync } from "node:fs";
import { join } from "node:path";
import { Project, ts } from "ts-morph";
import type { LibraryTypes } from "../check/baseline.ts";
import { ownImports } from "../course/own-packages.ts";

export const MODULE_OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  noEmit: true,
  types: [],
};

/**
 * A copy of the sources or declarations of the course's library, so that checking a student's file needs no disk.
 * Its paths say nothing of where the course is. `inputs` are the files that were copied.
 */
export function libraryTypes(root: string, names: string[]): { value: LibraryTypes; inputs: string[] } {
  // The library may be found through the `paths` of the course's tsconfig.json.
  const tsconfig = join(root, "tsconfig.json");
  const project = new Project({
    tsConfigFilePath: existsSync(tsconfig) ? tsconfig : undefined,
    compilerOptions: MODULE_OPTIONS,
    skipAddingFilesFromTsConfig: true,
    skipLoadingLibFiles: true,
  });
  const restate = ownImports(root);
  function resolve(specifier: string, importer: string): string | undefined {
    const [name, from] = restate(specifier) ?? [specifier, importer];
    const found = ts.resolveModuleName(name, from, project.getCompilerOptions(), project.getModuleResolutionHost());
    return found.resolvedModule?.resolvedFileName;
  }

  const copies = new Map<string, string>();
  function linksOf(specifiers: string[], importer: string): Record<string, string> {
    const links = specifiers.flatMap((specifier) => {
      const path = resolve(specifier, importer);
      if (!path) return [];
      if (!copies.has(path)) copies.set(path, `/library/${copies.size}${/(\.d)?\.\w+$/.exec(path)?.[0]}`);
      return [[specifier, copies.get(path)]];
    });
    return Object.fromEntries(links);
  }

  const value: LibraryTypes = { entries: linksOf(names, join(root, "answer.ts")), files: {} };
  for (const [path, copy] of copies) {
    const text = project.getFileSystem().readFileSync(path).replaceAll("\r\n", "\n");
    const imported = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    value.files[copy] = { text, imports: linksOf(imported, path) };
  }
  return { value, inputs: [...copies.keys()] };
}
