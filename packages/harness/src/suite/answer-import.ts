// Makes `./<id>` in a test file mean whichever answer is being graded.
import { join, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { ANSWER_MODULE, DEFAULT_EXPORT, REQUIRED_ANSWER } from "./test-file.ts";

const quoted = JSON.stringify;

export const PROVIDED_TO_TESTS = [ANSWER_MODULE, "vitest", "@jest/globals"];

/** `beside` is the folder of the test files. */
export function answerImport(id: string, beside: string): Plugin {
  const spellings = ["", ".ts", ".js", ".mts", ".mjs"].map((extension) => join(beside, id + extension));
  return {
    name: "answer",
    setup(bundler): void {
      bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
        if (!spellings.includes(resolve(resolveDir, path))) return undefined;
        return kind === "require-call" ? { path: REQUIRED_ANSWER, external: true } : { path: id, namespace: "answer" };
      });
      bundler.onLoad({ filter: /./, namespace: "answer" }, () => ({
        contents: `export * from ${quoted(ANSWER_MODULE)}; export { ${quoted(DEFAULT_EXPORT)} as default } from ${quoted(ANSWER_MODULE)};`,
      }));
    },
  };
}
