import { type Course, type Location, layout, readSubmission } from "@vecgrade/harness";
import type { Mishap } from "@vecgrade/reports/demo";
import { type BuildFailure, build, type Message } from "esbuild";
import { asGraded } from "./as-graded.ts";

const NOT_EXPORTED = /^No matching export in "(?<file>.+)" for import "(?<name>.+)"$/;
const NO_EXPORTS = /^Import "(?<name>.+)" will always be undefined because the file "(?<file>.+)" has no exports$/;

function mishapOf({ text, detail, location: at }: Message): Mishap {
  if (detail?.kind) return detail;
  const { file, name } = (NOT_EXPORTED.exec(text) ?? NO_EXPORTS.exec(text))?.groups ?? {};
  if (name) return { kind: "missing-export", file, name };
  const location: Location | undefined = at ? { file: at.file, line: at.line, column: at.column + 1 } : undefined;
  return { kind: "unreadable", message: text, location };
}

/** Writes the demo, with all that it imports, as one module that Node can run. Returns what prevented that, if anything. */
export async function bundleDemo(
  course: Course,
  root: string,
  id: string,
  outfile: string,
): Promise<Mishap | undefined> {
  try {
    await build({
      entryPoints: [layout.demo(id)],
      absWorkingDir: root,
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      target: `node${process.versions.node}`,
      sourcemap: "inline",
      // The grader reads no tsconfig.json either.
      tsconfigRaw: {},
      plugins: [asGraded(course, root, await readSubmission(root))],
      logLevel: "silent",
      logOverride: { "import-is-undefined": "error" },
    });
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    return mishapOf(first);
  }
}
