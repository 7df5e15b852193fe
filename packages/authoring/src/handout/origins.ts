import { existsSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, posix, resolve } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { ownImports } from "@vecgrade/harness/own-packages";
import { ts } from "ts-morph";
import { isInside, pathFrom, readJson } from "../files.ts";
import { ENGINE } from "../shipping/engine.ts";

export interface PackageFolder {
  folder: string;
  manifest: { name: string; version?: string; type?: string; main?: string; exports?: unknown };
}

/**
 * Where an import leads. `file` is relative to the course, with every link followed and the letter case of the disk.
 * A file on another drive has no such path, so its own is absolute.
 */
export type Origin =
  | { kind: "provided" }
  | { kind: "installed" | "library"; file: string; package: PackageFolder }
  | { kind: "exercises" | "grader" | "staff-only"; file: string };

const RESOLUTION: ts.CompilerOptions = {
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  module: ts.ModuleKind.Preserve,
  allowJs: true,
  resolveJsonModule: true,
};

const packageNameOf = (specifier: string): string => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

/** Tells the parts of a course apart. Whatever is not known to be public is staff-only. */
export class Origins {
  readonly root: string;
  private readonly libraries: PackageFolder[] = [];
  private readonly restate: ReturnType<typeof ownImports>;

  constructor(course: Course) {
    this.root = realpathSync.native(course.root);
    this.restate = ownImports(this.root);
    for (const name of Object.keys(course.library)) this.libraries.push(this.packageOf(name, layout.course));
  }

  ofImport(specifier: string, importer: string): Origin {
    if (isBuiltin(specifier) || [ENGINE, "vitest", "@jest/globals"].includes(packageNameOf(specifier)))
      return { kind: "provided" };
    if (this.isAnswer(specifier, importer)) return { kind: "provided" };
    const origin = this.ofFile(this.resolve(specifier, importer));
    if (!("file" in origin) || !origin.file.split("/").includes("node_modules")) return origin;
    return { kind: "installed", file: origin.file, package: this.packageOf(specifier, importer) };
  }

  ofFile(path: string): Exclude<Origin, { kind: "provided" }> {
    const real = realpathSync.native(path);
    const file = pathFrom(this.root, real);
    const [top] = file.split("/");
    if (top === "exercises" || top === "grader") return { kind: top, file };
    const library = this.libraries.find(({ folder }) => isInside(folder, real));
    return library && top !== "solutions" ? { kind: "library", file, package: library } : { kind: "staff-only", file };
  }

  /** Whether it is a test file's `./<id>`, which means whichever answer is being graded. */
  private isAnswer(specifier: string, importer: string): boolean {
    const path = posix.join(posix.dirname(importer), specifier).replace(/\.m?[jt]s$/, "");
    const tests = (["public", "hidden"] as const).map((visibility) => layout.tests(posix.basename(path), visibility));
    return (
      specifier.startsWith(".") &&
      posix.dirname(path) === "grader" &&
      tests.some((file) => existsSync(join(this.root, file)))
    );
  }

  private resolve(specifier: string, importer: string): string {
    const asWritten = resolve(this.root, dirname(importer), specifier.replace(/\?raw$/, ""));
    if (specifier.endsWith("?raw") && existsSync(asWritten)) return asWritten;
    const options = { ...RESOLUTION, noDtsResolution: true };
    const [name, from] = this.restate(specifier) ?? [specifier, resolve(this.root, importer)];
    const { resolvedModule } = ts.resolveModuleName(name, from, options, ts.sys);
    if (!resolvedModule) throw new CourseError(`${importer} imports "${specifier}", which cannot be found.`);
    return resolvedModule.resolvedFileName;
  }

  private packageOf(specifier: string, importer: string): PackageFolder {
    const name = packageNameOf(specifier);
    const entry = realpathSync.native(this.resolve(specifier, importer));
    for (let folder = dirname(entry); ![this.root, dirname(folder)].includes(folder); folder = dirname(folder)) {
      const manifest = readJson(folder, "package.json");
      if (manifest?.name === name) return { folder, manifest };
    }
    throw new CourseError(`${importer}: "${specifier}" must be a package in a folder of its own to be handed out.`);
  }
}
