// Versions must share the given module's variables and classes, so their bundle leaves it out.
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "esbuild";

/** What that bundle requires in its place. */
export const TESTED_MODULE = "vecgrade:tested";

const withoutEnding = (path: string): string => path.replace(/\.[cm]?[jt]s$/, "");

/** `file` is the tested module's path in the course. */
export function testedImport(root: string, file: string): Plugin {
  const tested = withoutEnding(join(realpathSync.native(root), file));
  return {
    name: "tested",
    setup(bundler): void {
      bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
        withoutEnding(resolve(resolveDir, path)) === tested ? { path: file, namespace: "tested" } : undefined,
      );
      // Imported directly, a CommonJS module would be its own default export.
      bundler.onLoad({ filter: /./, namespace: "tested" }, () => ({
        contents: `export * from "${TESTED_MODULE}"; export { default } from "${TESTED_MODULE}";`,
      }));
    },
  };
}
