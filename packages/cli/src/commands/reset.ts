import { layout, selectExercise } from "@vecgrade/harness";
import { type CourseOptions, openCourse } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { resetAnswer } from "../student/reset.ts";

export async function run(name: string, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const id = selectExercise(course, name);
  const { changed, backup } = resetAnswer(course.root, await course.exercise(id));
  console.log(`${layout.answer(id)} is ${changed ? "the stub again" : "already the stub"}.`);
  if (backup) console.log(`Your version is kept in ${backup}`);
  return EXIT.passed;
}
