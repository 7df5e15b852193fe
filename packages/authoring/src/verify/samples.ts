import { existsSync } from "node:fs";
import { join } from "node:path";
import { layout, readSubmission } from "@vecgrade/harness";
import type { Finding, Tally } from "./finding.ts";
import { canStopEarly, gradeText, type Subject } from "./subject.ts";

async function verifySample(subject: Subject, path: string, text: string): Promise<Finding | undefined> {
  const { id, course, definition } = subject;
  const file = `${layout.samples(id)}/${path}`;
  const isRight = path.startsWith("right/");
  if (!isRight && !path.startsWith("wrong/")) return { kind: "sample-unlabelled", file };

  const options = isRight ? { reveal: true } : { verdictOnly: canStopEarly(definition) };
  const report = await gradeText(course, id, text, options);
  if (report.status === "grader-error") return { kind: "sample-crashes", file, message: report.message ?? "" };
  if (isRight) return report.status === "passed" ? undefined : { kind: "right-sample-fails", file, report };
  return report.score < report.maxScore ? undefined : { kind: "wrong-sample-passes", file };
}

/** The answers that staff keep in right/ and wrong/ must get those verdicts. */
export async function verifySamples(subject: Subject): Promise<Tally> {
  const folder = join(subject.course.root, layout.samples(subject.id));
  const files = existsSync(folder) ? (await readSubmission(folder)).files : {};
  const paths = Object.keys(files).sort();
  const findings: Finding[] = [];
  for (const path of paths) {
    const finding = await verifySample(subject, path, files[path]);
    if (finding) findings.push(finding);
  }
  return { tried: paths.length, findings };
}
