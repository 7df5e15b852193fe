import { type BuildFailure, build, type Plugin } from "esbuild";
import type { Built } from "./cache.ts";
import { CourseError } from "./course-error.ts";

/** Unlike the `external` option, this leaves a package's subpaths to be bundled. */
function exactlyExternal(names: string[]): Plugin {
  return {
    name: "external",
    setup(bundler): void {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
        names.includes(path) ? { path, external: true, sideEffects: false } : undefined,
      );
    },
  };
}

/** A course file or a library, with all that it imports except `external`, as one CommonJS module. */
export async function bundle(root: string, entry: string, external: string[]): Promise<Built<string>> {
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [entry],
      absWorkingDir: root,
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      // Comments and paths would make the fingerprint change when behaviour does not.
      minifyWhitespace: true,
      legalComments: "none",
      banner: { js: '"use strict";' },
      logLevel: "silent",
      plugins: [exactlyExternal(external)],
    });
    return { value: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    const place = first.location ? `${first.location.file}:${first.location.line}` : entry;
    throw new CourseError(`${place}: ${first.text}`);
  }
}
