import { layout } from "@vecgrade/harness";
import { readText } from "../files.ts";
import { stubChanges } from "../stubs/stubs.ts";
import type { Finding } from "./finding.ts";
import type { Subject } from "./subject.ts";

/** What every exercise must have. */
export function verifyBasics({ id, course, definition }: Subject): Finding[] {
  const findings: Finding[] = [];
  if (!readText(course.root, layout.lesson(id))?.trim()) findings.push({ kind: "no-lesson" });
  if (definition.hints.length === 0) findings.push({ kind: "no-hint" });
  if (!Object.values(definition.checks).some((check) => check.public)) findings.push({ kind: "no-public-check" });
  const stale = stubChanges(course, id).findLast(({ state }) => state === "stale");
  if (stale) findings.push({ kind: "stale", file: stale.file });
  return findings;
}
