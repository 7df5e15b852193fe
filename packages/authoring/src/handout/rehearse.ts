import { Course, CourseError, type ExerciseDefinition, gradeChecks, layout, nativeProgram } from "@vecgrade/harness";
import { type Files, withFolder } from "../files.ts";
import { linkPackage, linkPackages } from "../shipping/project.ts";
import type { Package } from "./origins.ts";

const LIMIT_MS = 30_000;

/** Grades the reference with a trial copy of the handout, to prove that the public checks came away whole. */
export async function rehearse(course: Course, files: Files, installed: Package[]): Promise<void> {
  await withFolder(files, async (folder) => {
    linkPackages(folder);
    for (const each of installed) linkPackage(folder, each.manifest.name, each.folder);
    const handout = await Course.load(folder);
    await Promise.all(handout.ids.map((id) => handout.exercise(id)));
    for (const id of handout.ids) {
      const { reference } = (await course.exercise(id)).definition as ExerciseDefinition;
      const answer = { program: nativeProgram(reference, LIMIT_MS) };
      const checks = await gradeChecks(await handout.exercise(id), answer, { verdictOnly: true });
      const broken = checks.find((check) => check.status !== "passed");
      if (!broken) continue;
      throw new CourseError(
        `${layout.checks(id)}: the public check "${broken.name}" gives other results once it is apart from the rest. Give each value that it uses one declaration that nothing changes later, and draw only from \`random\`.`,
      );
    }
  });
}
