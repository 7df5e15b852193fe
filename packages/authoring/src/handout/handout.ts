import {
  Course,
  CourseError,
  type Exercise,
  type ExerciseDefinition,
  emptyScratch,
  gradeChecks,
  gradeExercise,
  layout,
  sumPoints,
} from "@vecgrade/harness";
import { freeze } from "@vecgrade/harness/ship";
import { type Files, json, readText, withFolder } from "../files.ts";
import { freshProgram, withoutTests } from "../in-node.ts";
import { Destination, type FolderChanges } from "../shipping/destination.ts";
import type { Engine } from "../shipping/engine.ts";
import { exercisesToShip, namedOrKept, refuseEarningStubs } from "../shipping/exercises.ts";
import { unportablePaths } from "../shipping/portable-names.ts";
import { projectFiles } from "../shipping/project.ts";
import { asSubmission, readSolution } from "../solution-files.ts";
import { refuseLeaks } from "./leak-scan.ts";
import { modelAnswers } from "./model-answers.ts";
import type { PackageFolder } from "./origins.ts";
import { type OutlinedCourse, outlineCourse } from "./outline.ts";
import { PublicFiles } from "./public-files.ts";
import { publicGrader } from "./public-grader.ts";

const COMMON_FILES = ["exercises/README.md", "exercises/vitest.config.ts"];

interface Handout extends FolderChanges {
  ids: string[];
  /** The exercises whose solutions it holds. */
  solutions: string[];
  publicPoints: number;
  hiddenPoints: number;
  /** The demos that are left out, each with the exercise that it needs. */
  waiting: [demo: string, id: string][];
  /** The paths that some students' disks cannot hold. */
  unportable: [path: string, problem: string][];
}

/** The template's text under the course's title, and then a table of each unit's lessons. */
function readme({ course, exercises }: OutlinedCourse, ids: string[], template: string): string {
  const row = ({ id, definition }: Exercise): string =>
    `| ${course.numberOf(id)} | \`${id}\` | [${definition.title.replace(/[|[\]]/g, "\\$&")}](${layout.lesson(id)}) |\n`;
  const sections = course.unitsOf(ids).map((unit) => {
    const rows = exercises.filter(({ id }) => unit.exercises.includes(id)).map(row);
    return `## ${unit.title}\n\n| | id | lesson |\n|---|---|---|\n${rows.join("")}`;
  });
  return [`# ${course.title}\n`, template, ...sections].join("\n");
}

/** Runs `work` on a trial copy of a handout, which reads the registry's packages from where the course has them. */
function withTrialCopy<T>(files: Files, installed: PackageFolder[], work: (handout: Course) => Promise<T>): Promise<T> {
  const project = JSON.parse(files["package.json"].toString());
  for (const { manifest, folder } of installed) project.dependencies[manifest.name] = `file:${folder}`;
  return withFolder({ ...files, "package.json": json(project) }, async (folder) => work(await Course.load(folder)));
}

async function refuseFailedTests(course: Course, handout: Course, id: string): Promise<void> {
  const solution = asSubmission(id, readSolution(course, id));
  const { checks } = await gradeExercise(handout, id, solution, { verdictOnly: true });
  const broken = checks.find((check) => check.status !== "passed");
  if (!broken) return;
  throw new CourseError(
    `${layout.tests(id, "public")}: the solution fails "${broken.name}" in a trial copy of the handout. A helper file goes out with only what the tests name, unless they import it as \`import "./helper"\`.`,
  );
}

/** Grades the reference with a trial copy of the handout, to prove that the public checks came away whole. */
async function refuseChangedChecks(course: Course, files: Files, installed: PackageFolder[]): Promise<void> {
  await withTrialCopy(files, installed, async (handout) => {
    await Promise.all(handout.ids.map((id) => handout.exercise(id)));
    for (const id of handout.ids) {
      const { key } = await course.exercise(id);
      const answer = { program: freshProgram(() => key.afresh().reference) };
      const checks = await gradeChecks(withoutTests(await handout.exercise(id)), answer, { verdictOnly: true });
      const broken = checks.find((check) => check.status !== "passed");
      if (broken) {
        throw new CourseError(
          `${layout.checks(id)}: the public check "${broken.name}" gives other results once it is apart from the rest. Give each value that it uses one declaration that nothing changes later, and draw only from \`random\`.`,
        );
      }
      if ((await handout.exercise(id)).testCode.public) await refuseFailedTests(course, handout, id);
    }
  });
}

const lessonsAndHints = ({ course, exercises }: OutlinedCourse): string[] =>
  exercises.flatMap(({ id, definition }) => [readText(course.root, layout.lesson(id)) ?? "", ...definition.hints]);

async function handoutFiles(
  course: Course,
  ids: string[],
  engine: Engine,
  solutions: string[] = [],
): Promise<Pick<Handout, "waiting"> & { files: Files; installed: PackageFolder[] }> {
  const outlined = await outlineCourse(course);
  const shared = new PublicFiles(
    course,
    outlined.graph.origins,
    outlined.exercises.filter(({ id }) => ids.includes(id)),
  );
  const waiting: Handout["waiting"] = [];
  for (const file of [...ids.flatMap((id) => [layout.lesson(id), layout.publicTest(id)]), ...COMMON_FILES])
    shared.addListed(file);
  for (const id of ids) {
    const { tested } = (await course.exercise(id)).definition as ExerciseDefinition;
    if (tested) shared.addListed(`exercises/${id}/${tested}`);
  }
  for (const demo of ids.map(layout.demo)) {
    const needed = shared.waitsFor(demo);
    if (needed) waiting.push([demo, needed]);
    else shared.addListed(demo);
  }
  const grader = await publicGrader(outlined, ids, shared);
  const answers = modelAnswers(course, outlined.graph.origins, solutions, shared);
  const template = engine.template("handout");
  const scratch = (await Promise.all(ids.map((id) => course.exercise(id)))).map((exercise) => [
    layout.scratch(exercise.id),
    emptyScratch(exercise),
  ]);
  const own: Files = {
    ...Object.fromEntries(scratch),
    ...shared.files,
    ...grader,
    ...projectFiles(engine, shared.dependencies),
    ...template,
    "README.md": readme(outlined, ids, template["README.md"].toString()),
  };
  const files = { ...own, ...engine.forStudents() };

  const library = [...shared.library].map((file) => files[file].toString());
  refuseLeaks(files, outlined, [...library, ...lessonsAndHints(outlined)]);
  await refuseEarningStubs(course, ids, own);
  const installed = [...shared.installed.values()];
  await refuseChangedChecks(course, own, installed);
  return { files: { ...files, ...answers }, waiting, installed };
}

/** A compiled course that is made from a handout, and so holds nothing that students may not have. */
export async function freezePublic(course: Course, ids: string[], engine: Engine): Promise<Files> {
  const { files, installed } = await handoutFiles(course, ids, engine);
  return withTrialCopy(files, installed, (handout) => freeze(handout, ids));
}

/**
 * Writes a students' repository, or updates one. An update adds the exercises that `names` select to its own.
 * `released` are exercises whose solutions it holds from now on.
 */
export async function writeHandout(
  course: Course,
  names: string[],
  folder: string,
  engine: Engine,
  released: string[] = [],
): Promise<Handout> {
  const destination = new Destination(folder, "handout");
  const isForSolutions = names.length === 0 && released.length > 0;
  const chosen = isForSolutions ? released : [...namedOrKept(course, names, destination), ...released];
  const solutions = course.ids.filter((id) => released.includes(id) || destination.previous?.solutions?.includes(id));
  const ids = course.ids.filter((id) => chosen.includes(id) || destination.previous?.exercises.includes(id));
  const exercises = await exercisesToShip(course, ids);
  const { files, waiting } = await handoutFiles(course, ids, engine, solutions);
  const changes = destination.write(files, { exercises: ids, solutions: solutions.length > 0 ? solutions : undefined });

  const checks = exercises.flatMap(({ definition }) => Object.values(definition.checks));
  const points = (isPublic: boolean): number =>
    sumPoints(checks.filter((check) => !!check.public === isPublic).map((check) => check.points));
  const unportable = unportablePaths(Object.keys(files));
  return { ...changes, ids, solutions, waiting, unportable, publicPoints: points(true), hiddenPoints: points(false) };
}
