import { join, relative, resolve, sep } from "node:path";
import {
  type Course,
  courseText,
  findAnswer,
  importOfAll,
  type Location,
  layout,
  readSubmission,
  type Submission,
  sourcesOf,
} from "@vecgrade/harness";
import { ownPackagesPlugin } from "@vecgrade/harness/own-packages";
import type { DemoFailure, Runnable } from "@vecgrade/reports/demo";
import { type BuildFailure, build, type Message, type Plugin } from "esbuild";

const NOT_EXPORTED = /^No matching export in "(?<file>.+)" for import "(?<name>.+)"$/;
const NO_EXPORTS = /^Import "(?<name>.+)" will always be undefined because the file "(?<file>.+)" has no exports$/;

function failureOf({ text, detail, location: at }: Message): DemoFailure {
  if (detail?.kind) return detail;
  const { file, name } = (NOT_EXPORTED.exec(text) ?? NO_EXPORTS.exec(text))?.groups ?? {};
  if (name) return { kind: "missing-export", file, name };
  const location: Location | undefined = at ? { file: at.file, line: at.line, column: at.column + 1 } : undefined;
  return { kind: "unreadable", message: text, location };
}

/** Writes the demo or the scratch file, with all that it imports, as one module that Node can run. Returns what prevented that, if anything. */
export async function bundleDemo(
  course: Course,
  root: string,
  { id, kind }: Runnable,
  outfile: string,
): Promise<DemoFailure | undefined> {
  const submission = await readSubmission(root);
  try {
    await build({
      entryPoints: [layout[kind](id)],
      absWorkingDir: root,
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      target: `node${process.versions.node}`,
      sourcemap: "inline",
      // The grader reads no tsconfig.json either.
      tsconfigRaw: {},
      plugins: [
        ...(kind === "scratch" ? [await asScratch(course, root, id, submission)] : []),
        asGraded(course, root, submission),
        ownPackagesPlugin(root),
      ],
      logLevel: "silent",
      logOverride: { "import-is-undefined": "error" },
    });
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    return failureOf(first);
  }
}

/** Gives a scratch file the names of the answer and of the library, which printed examples use without importing. */
async function asScratch(course: Course, root: string, id: string, submission: Submission): Promise<Plugin> {
  const found = findAnswer(submission, id, (await course.exercise(id)).stub);
  const imports = [
    ...Object.entries(course.nativeLibrary).map(([name, exports]) =>
      importOfAll(`export { ${Object.keys(exports)} }`, name),
    ),
    importOfAll(found.kind === "found" ? submission.files[found.file] : "", `./${id}.ts`),
  ];
  const { scratchCode } = await import("./scratch-code.ts");
  const contents = scratchCode(courseText(root, layout.scratch(id)), imports);
  return {
    name: "as-scratch",
    setup: (bundler) =>
      bundler.onLoad({ filter: /scratch\.ts$/ }, ({ path }) =>
        path === join(root, layout.scratch(id)) ? { contents, loader: "ts" } : undefined,
      ),
  };
}

/** Gives a demo the same answers, with the same text, that the grader would find. */
function asGraded(course: Course, root: string, submission: Submission): Plugin {
  const nameOf = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const runnables = [...course.ids.map(layout.demo), ...course.ids.map(layout.scratch)];
  const { findMoved } = sourcesOf(submission);
  return {
    name: "as-graded",
    setup(bundler): void {
      bundler.onResolve({ filter: /^\./ }, async ({ path, resolveDir, importer }) => {
        const file = nameOf(resolve(resolveDir, path));
        const id = course.ids.find((id) => layout.answer(id) === file);
        if (id === undefined || !runnables.includes(nameOf(importer))) return undefined;
        const found = findAnswer(submission, id, (await course.exercise(id)).stub);
        if (found.kind === "found") return { path: join(root, found.file) };
        const detail: DemoFailure =
          found.kind === "missing" ? { kind: "missing-file", file } : { kind: "unreadable", message: found.message };
        return { errors: [{ text: found.message, detail }] };
      });
      bundler.onResolve({ filter: /^\./ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
        const moved = pluginData ? undefined : findMoved(nameOf(importer), path);
        if (moved === undefined) return undefined;
        const { errors } = await bundler.resolve(path, { resolveDir, kind, pluginData: "as written" });
        return errors.length > 0 ? { path: join(root, moved) } : undefined;
      });
      bundler.onLoad({ filter: /./ }, ({ path, suffix }) => {
        if (suffix === "?raw") return { contents: courseText(root, nameOf(path)), loader: "text" };
        const contents = submission.files[nameOf(path)];
        return contents === undefined ? undefined : { contents, loader: "ts" };
      });
    },
  };
}
