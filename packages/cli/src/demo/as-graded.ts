import { join, relative, resolve, sep } from "node:path";
import { type Course, findAnswer, layout, type Submission, sourcesOf } from "@vecgrade/harness";
import type { Mishap } from "@vecgrade/reports/demo";
import type { Plugin } from "esbuild";

/** Gives a demo the same answers, with the same text, that the grader would find. */
export function asGraded(course: Course, root: string, submission: Submission): Plugin {
  const nameOf = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const { findMoved } = sourcesOf(submission);
  return {
    name: "as-graded",
    setup(bundler): void {
      bundler.onResolve({ filter: /^\./ }, async ({ path, resolveDir, importer }) => {
        const file = nameOf(resolve(resolveDir, path));
        const id = course.ids.find((id) => layout.answer(id) === file);
        if (id === undefined || !course.ids.map(layout.demo).includes(nameOf(importer))) return undefined;
        const found = findAnswer(submission, id, (await course.exercise(id)).stub);
        if (found.kind === "found") return { path: join(root, found.file) };
        const detail: Mishap =
          found.kind === "missing" ? { kind: "missing-file", file } : { kind: "unreadable", message: found.message };
        return { errors: [{ text: found.message, detail }] };
      });
      bundler.onResolve({ filter: /^\./ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
        const moved = pluginData ? undefined : findMoved(nameOf(importer), path);
        if (moved === undefined) return undefined;
        const { errors } = await bundler.resolve(path, { resolveDir, kind, pluginData: "as written" });
        return errors.length > 0 ? { path: join(root, moved) } : undefined;
      });
      bundler.onLoad({ filter: /./ }, ({ path }) => {
        const contents = submission.files[nameOf(path)];
        return contents === undefined ? undefined : { contents, loader: "ts" };
      });
    },
  };
}
