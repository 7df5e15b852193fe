// A solution's files: what they import, and where each of those is for a student.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type Course, CourseError, layout, type Submission, solutionFiles } from "@vecgrade/harness";
import { readText } from "./files.ts";
import { importsOf, withImportsMoved } from "./syntax.ts";

const isRelative = (specifier: string): boolean => /^\.\.?\//.test(specifier);

/** The source file of the course that a relative import names. */
function importedSource(root: string, importer: string, specifier: string): string | undefined {
  const path = posix.join(posix.dirname(importer), specifier);
  return [path, path.replace(/\.js$/, ".ts"), `${path}.ts`, `${path}.js`, `${path}/index.ts`].find(
    (file) => isRelative(specifier) && /\.[cm]?[jt]s$/.test(file) && existsSync(join(root, file)),
  );
}

/** The text of the solution's files and of all the source that they import, types included, by its path in the course. */
export function readSolution({ root }: Course, id: string): Record<string, string> {
  const files = new Set(solutionFiles(root, id).map(([file]) => file));
  const texts: Record<string, string> = {};
  for (const file of files) {
    const text = readText(root, file);
    if (text === undefined) throw new CourseError(`${file} is missing. Write the model answer there.`);
    texts[file] = text;
    for (const specifier of importsOf(text)) files.add(importedSource(root, file, specifier) ?? file);
  }
  return texts;
}

/** What `readSolution` gives, as a submission. It gets the given files as a student's answer does. */
export function asSubmission(id: string, sources: Record<string, string>): Submission {
  const files = Object.entries(sources).filter(([file]) => !file.startsWith("exercises/"));
  return { files: Object.fromEntries(files), unreadable: {}, answers: { [id]: layout.solution(id) } };
}

/** Where students have the file that a path of the course stands for. It may lack its extension. */
function studentsPlace(path: string, ids: string[]): string | undefined {
  const [, id, rest] = /^solutions\/([^/.]+)(.*)$/.exec(path) ?? [];
  if (ids.includes(id)) return layout.folder(id) + (rest.startsWith("/") ? rest : `/${id}${rest}`);
  return path.startsWith("exercises/") ? path : undefined;
}

/** A solution's file with its imports as they are written in the student's copy, which is at `place`. */
export const asImportedAt = (place: string, file: string, text: string, ids: string[]): string =>
  withImportsMoved(text, (specifier) => {
    const target = isRelative(specifier) && studentsPlace(posix.join(posix.dirname(file), specifier), ids);
    return target ? specifierOf(target, place) : specifier;
  });

/** How `importer` names `file` in an import. */
export const specifierOf = (file: string, importer: string): string =>
  posix.relative(posix.dirname(importer), file).replace(/^(?!\.\.\/)/, "./");
