import type { Report } from "@vecgrade/harness";
import XMLBuilder from "fast-xml-builder";
import { oneLine } from "../inert.ts";
import { GRADER_FAULT } from "../wording.ts";
import { type ListedCheck, listChecks, placeOf, TEXT_LENGTH } from "./listed-checks.ts";

const TAGS = { failed: "failure", skipped: "skipped", "grader-error": "error" } as const;

type XmlElement = Record<string, unknown>;

/** Some readers take the attribute, and others the text. */
const cause = (message: string, text: string, type?: string): XmlElement => ({
  "@message": message,
  "@type": type,
  "#text": text,
});

function testCase(listed: ListedCheck, prefix: string): XmlElement {
  const { exercise, check, status, headline, details } = listed;
  const place = placeOf(listed, prefix);
  return {
    // GitLab knows a test by its name from run to run, so the points go in the output.
    "@classname": exercise.id,
    "@name": oneLine(check.name),
    "@file": place && oneLine(place.file),
    "@line": status === "failed" ? place?.line : undefined,
    ...(status !== "passed" && { [TAGS[status]]: cause(headline, details, check.kind ?? exercise.kind) }),
    "system-out": status === "grader-error" ? undefined : `${check.score}/${check.maxScore} points`,
  };
}

function totalsOf(name: string, cases: XmlElement[]): XmlElement {
  const count = (tag: string): number => cases.filter((element) => tag in element).length;
  return {
    "@name": oneLine(name),
    "@tests": cases.length,
    "@failures": count("failure"),
    "@errors": count("error"),
    "@skipped": count("skipped"),
  };
}

/** A suite for each exercise and a test case for each check. A fault of the grader's is an error, not a failure. */
export function junitReport(report: Report, prefix: string): string {
  const suites = report.exercises.map((exercise) => ({
    name: exercise.id,
    cases: listChecks(exercise, TEXT_LENGTH).map((listed) => testCase(listed, prefix)),
  }));
  if (report.graderError !== undefined) {
    const fault = { "@classname": "grader", "@name": "the grader runs", error: cause(GRADER_FAULT, GRADER_FAULT) };
    suites.push({ name: "grader", cases: [fault] });
  }
  const all = suites.flatMap(({ cases }) => cases);
  const testsuite = suites.map(({ name, cases }) => ({ ...totalsOf(name, cases), testcase: cases }));
  const options = { attributeNamePrefix: "@", ignoreAttributes: false, suppressBooleanAttributes: false, format: true };
  return new XMLBuilder(options).build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: { ...totalsOf(report.course, all), testsuite },
  });
}
