import { compileCourse, compileExercise } from "./compile.ts";
import type { Course } from "./course.ts";
import { layout } from "./layout.ts";

/** The files of a course that grades these exercises with no compiler and nothing installed. */
export async function freeze(course: Course, ids: string[]): Promise<Record<string, string>> {
  const { definition, library } = (await compileCourse(course.root)).value;
  const chosen = { ...definition, seed: course.seed, units: course.unitsOf(ids) };
  const files = {
    [layout.course]: "// This course is compiled, in frozen/. To change it, run `grade export` again.\n",
    [layout.frozen("course")]: JSON.stringify({ definition: chosen, library }),
  };
  for (const id of ids) {
    const { value } = await compileExercise(course.root, id, course.nativeLibrary);
    files[layout.frozen(`${id}.checks`)] = JSON.stringify(value);
  }
  return files;
}
