import { existsSync } from "node:fs";
import { join } from "node:path";
import { Project, ts } from "ts-morph";

export const MODULE_OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  noEmit: true,
  types: [],
};

export interface LibraryTypes {
  files: Record<string, string>;
  /** The entry file of each library module, as the compiler's `paths` option. */
  paths: Record<string, string[]>;
}

const copyOf = (path: string): string => join("/library", path.replace(":", "")).replaceAll("\\", "/");

/** A copy of the sources or declarations of the course's library, so that checking a student's file needs no disk. */
export function libraryTypes(root: string, names: string[]): LibraryTypes {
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
