import { type Location, layout } from "@vecgrade/harness";
import type { Finding } from "./finding.ts";
import { gradeText, type Subject } from "./subject.ts";

export interface TypeChecker {
  check(files: Record<string, string>, entry: string): { location: Location; message: string }[];
}

export async function verifyStub({ id, course, exercise }: Subject, types: TypeChecker): Promise<Finding[]> {
  const findings = types
    .check({ [layout.answer(id)]: exercise.stub }, layout.answer(id))
    .map(({ location, message }): Finding => ({ kind: "stub-type-error", line: location.line, message }));
  // An untouched stub is never run, so this is the stub after an edit that changes nothing.
  const { checks } = await gradeText(course, id, `${exercise.stub}\n// Edited.\n`);
  const earning = checks.filter(({ score }) => score > 0);
  return earning.length > 0 ? [...findings, { kind: "stub-scores", checks: earning }] : findings;
}
