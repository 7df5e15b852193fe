// The solutions that a handout holds once their assignment has closed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { type Files, readFiles, readText } from "../files.ts";
import { importsOf } from "../syntax.ts";
import type { Origin, Origins } from "./origins.ts";
import type { PublicFiles } from "./public-files.ts";

const GIVEN_MARK = /^[ \t]*\/\/\s*@given[ \t]*\n/gm;

/** An exercise's solution files, and all that they import from solutions/, each with what else it imports. */
function solutionOf({ root }: Course, origins: Origins, id: string): Map<string, Origin[]> {
  const folder = layout.otherSolutions(id);
  const others = existsSync(join(root, folder)) ? Object.keys(readFiles(join(root, folder))) : [];
  const files = new Map(
    [layout.solution(id), ...others.map((file) => `${folder}/${file}`)].map((file) => [file, [] as Origin[]]),
  );
  for (const [file, outside] of files) {
    const code = file.endsWith(".json") ? "" : (readText(root, file) ?? "");
    for (const origin of importsOf(code).map((specifier) => origins.ofImport(specifier, file))) {
      if (origin.kind !== "staff-only" || !origin.file.startsWith("solutions/")) outside.push(origin);
      else if (!files.has(origin.file)) files.set(origin.file, []);
    }
  }
  return files;
}

/** The solutions of the exercises `ids`, at their places in the course. What else they import is added to `shared`. */
export function modelAnswers(course: Course, origins: Origins, ids: string[], shared: PublicFiles): Files {
  const files: Files = {};
  const heldBack = ids.length > 0 ? course.ids.filter((id) => !ids.includes(id)) : [];
  const owns = (id: string, file: string): boolean =>
    file === layout.solution(id) || file.startsWith(`${layout.otherSolutions(id)}/`);
  const usedBy = new Map(
    heldBack.flatMap((id) => [...solutionOf(course, origins, id).keys()].map((file) => [file, id])),
  );
  for (const id of ids) {
    for (const [file, outside] of solutionOf(course, origins, id)) {
      const other = ids.some((released) => owns(released, file)) ? undefined : usedBy.get(file);
      if (other) {
        throw new CourseError(
          `The solution of ${id} needs ${file}, which is part of the solution of ${other}, so nothing was written.`,
        );
      }
      for (const origin of outside) shared.add(origin, file);
      files[file] = (readText(course.root, file) ?? "").replace(GIVEN_MARK, "");
    }
  }
  return files;
}
