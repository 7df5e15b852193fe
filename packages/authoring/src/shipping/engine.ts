import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Files, inFolder, readFiles, readJson } from "../files.ts";

export type { FolderChanges } from "./destination.ts";

/** A course imports the engine by this name. No registry has it, so each repository holds a copy in `engine/`. */
export const ENGINE = "@vecgrade/harness";

/** The built engine that is running, as a source of copies of itself. */
export class Engine {
  /** `dist` is the folder of the bundle. */
  constructor(readonly dist: string) {}

  /** A package with the students' commands alone. */
  forStudents(): Files {
    return inFolder("engine", readFiles(join(this.dist, "student")));
  }

  /** A package with every command, and the manual. */
  forStaff(): Files {
    const bundle = readFiles(this.dist);
    // It lies beside a course's copy of the bundle, and at the root of vecgrade itself.
    const beside = join(this.dist, "../docs");
    const manual = existsSync(beside) ? beside : join(this.dist, "../../../docs");
    return inFolder("engine", {
      ...inFolder("dist", bundle),
      ...inFolder("bin", readFiles(join(this.dist, "student", "bin"))),
      ...inFolder("docs", readFiles(manual)),
      "package.json": bundle["staff-package.json"],
    });
  }

  /** What editors and the exercises' tests need beside the engine. */
  devDependencies(): Record<string, string> {
    return readJson(this.dist, "dev-dependencies.json");
  }

  /** A leading `_` in a template's name stands for a dot, since packing drops some dot files. */
  template(name: string): Files {
    const files = Object.entries(readFiles(join(this.dist, "templates", name)));
    return Object.fromEntries(files.map(([path, content]) => [path.replace(/(^|\/)_/g, "$1."), content]));
  }
}
