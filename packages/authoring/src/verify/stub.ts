import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, layout } from "@vecgrade/harness";
import { Project, ts } from "ts-morph";
import type { Finding } from "./finding.ts";
import { gradeText, type Subject } from "./subject.ts";

/** The compiler as the course's tsconfig.json sets it up, or else a strict one. */
export function projectOf({ root }: Course): Project {
  const tsconfig = join(root, "tsconfig.json");
  const defaults = {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    allowImportingTsExtensions: true,
  };
  return new Project({
    ...(existsSync(tsconfig) ? { tsConfigFilePath: tsconfig } : { defaultCompilerOptions: defaults }),
    skipAddingFilesFromTsConfig: true,
    // A stub has not used its parameters yet.
    compilerOptions: { noUnusedLocals: false, noUnusedParameters: false },
  });
}

/** Puts each stub where a student has it, in memory only. With all there at once, the compiler starts only once. */
export function addStubs(project: Project, subjects: Subject[]): void {
  for (const { id, course, exercise } of subjects) {
    project.createSourceFile(join(course.root, layout.answer(id)), exercise.stub, { overwrite: true });
  }
}

function typeErrors({ id, course }: Subject, project: Project): Finding[] {
  const stub = project.getSourceFileOrThrow(join(course.root, layout.answer(id)));
  const program = project.getProgram();
  return [...program.getSyntacticDiagnostics(stub), ...program.getSemanticDiagnostics(stub)].map((error) => ({
    kind: "stub-type-error",
    line: error.getLineNumber() ?? 1,
    message: ts.flattenDiagnosticMessageText(error.compilerObject.messageText, " "),
  }));
}

export async function verifyStub(subject: Subject, project: Project): Promise<Finding[]> {
  const { id, course, exercise } = subject;
  // An untouched stub is never run, so this is the stub after an edit that changes nothing.
  const { checks } = await gradeText(course, id, `${exercise.stub}\n// Edited.\n`);
  const earning = checks.filter(({ score }) => score > 0);
  const findings = typeErrors(subject, project);
  return earning.length > 0 ? [...findings, { kind: "stub-scores", checks: earning }] : findings;
}
