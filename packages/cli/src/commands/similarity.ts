import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compareClass, similarityJson, similarityPage, similarityText } from "@vecgrade/classroom/similarity";
import { openDownload } from "@vecgrade/classroom/sources";
import { selectExercises } from "@vecgrade/harness";
import { oneLine, withoutCommands } from "@vecgrade/reports/inert";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";

interface Options extends CourseOptions {
  out: string;
  json?: boolean;
}

export async function run(source: string, names: string[], options: Options): Promise<ExitCode> {
  const course = await openCourse(options);
  const exercises = await Promise.all(selectExercises(course, names).map((id) => course.exercise(id)));
  const download = await openDownload(source, { exercises: course.ids });
  for (const doubt of download.ambiguous) console.error(withoutCommands(oneLine(doubt)));
  const comparison = await compareClass(download.handIns, exercises).finally(download.close);

  const file = /\.html?$/i.test(options.out) ? options.out : join(options.out, "similarity.html");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, similarityPage(comparison, course.title));
  process.stdout.write(options.json ? similarityJson(comparison) : similarityText(comparison, file, terminalStyle()));
  return EXIT.passed;
}
