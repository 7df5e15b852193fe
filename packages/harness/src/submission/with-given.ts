// Lays the files that an exercise is given over the student's own.
import { posix } from "node:path";
import type { Sources } from "@vecgrade/sandbox";
import type { Exercise } from "../course/course.ts";
import { layout } from "../course/layout.ts";
import { sourcesOf, withoutExtension } from "./find-answer.ts";
import { folderOf, isSource, nameOf } from "./names.ts";
import type { Submission } from "./submission.ts";

/** What the answer in `file` can import. Given files stand beside it as they do in the course, whatever is there. */
export function sourcesFor(
  submission: Submission,
  { id, given }: Pick<Exercise, "id" | "given">,
  file: string,
): Sources {
  const own = sourcesOf(submission);
  if (Object.keys(given).length === 0) return own;
  const placed = Object.keys(given).map((path) => ({
    path,
    place: posix.join(folderOf(file), posix.relative(layout.folder(id), path)),
  }));
  const files: Record<string, string> = {};
  const data: Record<string, string> = {};
  const taken = new Set(placed.map(({ place }) => withoutExtension(place)));
  for (const path of Object.keys(submission.files).filter(
    (path) => path === file || !taken.has(withoutExtension(path)),
  )) {
    // `grade watch` notes which files are read.
    Object.defineProperty(files, path, { enumerable: true, get: () => submission.files[path] });
  }
  for (const { path, place } of placed) if (place !== file) (isSource(path) ? files : data)[place] = given[path];

  function findMoved(importer: string, specifier: string): string | undefined {
    const wanted = withoutExtension(specifier);
    const named = placed.filter(({ path }) => nameOf(withoutExtension(path)) === nameOf(wanted));
    const meant = named.find(({ path }) => wanted.endsWith(withoutExtension(path))) ?? named[0];
    return meant?.place ?? own.findMoved(importer, specifier);
  }
  return { files, data, findMoved };
}
