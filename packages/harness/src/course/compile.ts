import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import type { Built } from "./cache.ts";
import { CourseError } from "./course-error.ts";
import type { CourseDefinition } from "./define.ts";
import { evaluate, HARNESS } from "./evaluate.ts";
import { layout } from "./layout.ts";
import { validateCourse, validateExercise } from "./validate.ts";

export interface CompiledCourse {
  definition: CourseDefinition;
  /** The CommonJS source of each library module. */
  library: Record<string, string>;
}

interface CompiledExercise {
  code: string;
  stub: string;
  hash: string;
}

export async function compileCourse(root: string): Promise<Built<CompiledCourse>> {
  const course = await bundle(root, `./${layout.course}`, [HARNESS]);
  const definition = validateCourse(evaluate(course.value, layout.course).default, layout.course);
  const modules = await Promise.all(definition.library.map((name) => bundle(root, name, [])));
  return {
    value: { definition, library: Object.fromEntries(definition.library.map((name, i) => [name, modules[i].value])) },
    inputs: [course, ...modules].flatMap((built) => built.inputs),
  };
}

export async function compileExercise(
  root: string,
  id: string,
  library: Record<string, object>,
): Promise<Built<CompiledExercise>> {
  const file = layout.checks(id);
  if (!existsSync(join(root, file))) throw new CourseError(`${layout.course} lists "${id}", but ${file} is missing.`);
  const { value: code, inputs } = await bundle(root, `./${file}`, [HARNESS, ...Object.keys(library)]);
  validateExercise(evaluate(code, file, library).default, file);

  const stubFile = join(root, layout.stub(id));
  if (!existsSync(stubFile)) throw new CourseError(`${layout.stub(id)} is missing. Run \`grade stubs\` to write it.`);
  const stub = readFileSync(stubFile, "utf8").replaceAll("\r\n", "\n");
  const hash = createHash("sha256").update(code).update(stub).digest("hex");
  return { value: { code, stub, hash }, inputs: [...inputs, layout.stub(id), layout.course] };
}
