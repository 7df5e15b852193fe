import { type PlatformName, writeExport } from "@vecgrade/authoring/export";
import { selectExercises } from "@vecgrade/harness";
import { counted } from "@vecgrade/reports/wording";
import { type CourseOptions, openCourse } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { engine, printUpdate } from "../shipping.ts";

export async function run(
  platform: PlatformName,
  folder: string,
  names: string[],
  options: CourseOptions,
): Promise<ExitCode> {
  const course = await openCourse(options);
  const ids = selectExercises(course, names);
  const { nextStep, points, ...changes } = await writeExport(platform, course, ids, folder, engine);
  console.log(
    `Wrote an autograder for ${counted(ids.length, "exercise")} and ${counted(points, "point")} to ${folder}.`,
  );
  printUpdate(changes);
  console.log(`${nextStep}\nIt holds the hidden checks, so keep it from students.`);
  return EXIT.passed;
}
