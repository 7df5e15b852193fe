import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Files, inFolder, readFiles, readJson } from "../files.ts";

export type { FolderChanges } from "./destination.ts";

/** A course imports the engine by this name. No registry has it, so each repository holds a copy in `engine/`. */
export const ENGINE = "@vecgrade/harness";

/** For each file of a copy of the engine, the file of the build that it is. */
type Places = Record<string, string>;

interface BuildManifest {
  student: Places;
  staff: Places;
  /** The versions of Node that the engine and Vitest both run on, as in package.json. */
  engines: Record<string, string>;
  /** What editors and the exercises' tests need beside the engine. */
  devDependencies: Record<string, string>;
}

/** The built engine that is running, as a source of copies of itself. It ships only what its manifest lists. */
export class Engine {
  /** `dist` is the folder of the bundle. */
  constructor(readonly dist: string) {}

  /** A package with the students' commands alone. */
  forStudents(): Files {
    return inFolder("engine", this.read(this.manifest().student));
  }

  /** A package with every command, and the manual. */
  forStaff(): Files {
    // It lies beside a course's copy of the bundle, and at the root of vecgrade itself.
    const beside = join(this.dist, "../docs");
    const manual = existsSync(beside) ? beside : join(this.dist, "../../../docs");
    return inFolder("engine", { ...this.read(this.manifest().staff), ...inFolder("docs", readFiles(manual)) });
  }

  /** A leading `_` in a template's name stands for a dot, since packing drops some dot files. */
  template(name: string): Files {
    const folder = `templates/${name}/`;
    const files = Object.values(this.manifest().staff).filter((file) => file.startsWith(folder));
    const placeOf = (file: string): string => file.slice(folder.length).replace(/(^|\/)_/g, "$1.");
    return this.read(Object.fromEntries(files.map((file) => [placeOf(file), file])));
  }

  manifest(): BuildManifest {
    return readJson(this.dist, "manifest.json");
  }

  private read(places: Places): Files {
    const files = Object.entries(places).map(([place, file]) => [place, readFileSync(join(this.dist, file))]);
    return Object.fromEntries(files);
  }
}
