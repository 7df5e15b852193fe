import { writeHandout } from "@vecgrade/authoring/handout";
import { counted } from "@vecgrade/reports/wording";
import { type CourseOptions, openCourse } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { engine, printKeptExercises, printUpdate } from "../shipping.ts";

export async function run(folder: string, names: string[], options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const handout = await writeHandout(course, names, folder, engine);
  const { isNew, ids, publicPoints, hiddenPoints } = handout;
  console.log(`${isNew ? "Wrote" : "Updated"} the handout in ${folder}, with ${counted(ids.length, "exercise")}.`);
  if (!isNew && names.length === 0) printKeptExercises(course, ids, "To add one, name it.");
  console.log(`Points: ${publicPoints} in its public checks, and ${hiddenPoints} checked elsewhere.`);
  for (const [demo, id] of handout.waiting) console.log(`${demo} is left out until ${id} is handed out too.`);
  printUpdate(handout);
  if (isNew) console.log("In that folder, students run `npm install` and then `npm run grade`.");
  return EXIT.passed;
}
