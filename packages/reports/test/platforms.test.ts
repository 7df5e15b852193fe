import { reportOf } from "@vecgrade/harness";
import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { htmlReport } from "../src/html/index.ts";
import * as platforms from "../src/platforms/index.ts";
import { exerciseWith, failedCheck, reportHolding } from "./reports.ts";

const { githubAnnotations, githubSummary, gradescopeReport, junitReport, prairieLearnReport } = platforms;

const PIECES = [
  "<script>",
  "</pre>",
  "]]>",
  '"',
  "&#0;",
  "\n",
  "\r",
  "\0",
  "\x1b[2J",
  "\x9b",
  "\u2028",
  "\ud800",
  "\uffff",
];
const COMMANDS = ["::error::", "##[error]", "%0A", "%", ",", "```", "![a](b)", " ", "x"];
const hostile = fc.array(fc.constantFrom(...PIECES, ...COMMANDS), { minLength: 1 }).map((pieces) => pieces.join(""));
const forAnyText = (check) =>
  fc.assert(
    fc.property(hostile, (text) => void check(reportHolding(`x${text}`))),
    { seed: 6 },
  );
const UNPRINTABLE = /[^\P{Cc}\n]|[\p{Cs}\u2028\uffff]/u;
const tagsOf = (markup) => markup.match(/<[^>]*>/g);
const tame = reportHolding("x");

test("a student's text adds no markup to a page or a summary", () => {
  forAnyText((report) => {
    for (const draw of [htmlReport, githubSummary]) {
      expect(tagsOf(draw(report))).toEqual(tagsOf(draw(tame)));
      expect(draw(report)).not.toMatch(UNPRINTABLE);
    }
    // Outside <pre>, a blank line would end the HTML block and let Markdown in.
    expect(githubSummary(report).replace(/<pre>.*<\/pre>/s, "")).not.toMatch(/\n\n[^<\n]/);
  });
});

test("a student's text leaves JUnit well formed", () => {
  forAnyText((report) => {
    const xml = junitReport(report, "");
    expect(XMLValidator.validate(xml)).toBe(true);
    expect(xml).not.toMatch(UNPRINTABLE);
    expect(tagsOf(xml)).toHaveLength(tagsOf(junitReport(tame, "")).length);
  });
});

test("a student's text adds no workflow command or property", () => {
  forAnyText((report) => {
    const log = githubAnnotations(report, "");
    expect(log).toMatch(/^::notice [^\n]*\n::error file=[^:,\n]*,line=1,col=2,title=task0%3A check 0::[^\n]*\n$/);
    expect(log).not.toContain("##[");
    expect(log).not.toMatch(UNPRINTABLE);
  });
});

test("a student's text puts no terminal escape in a platform's results", () => {
  forAnyText((report) => {
    const [gradescope, prairieLearn] = [gradescopeReport, prairieLearnReport].map((draw) => JSON.parse(draw(report)));
    const texts = [gradescope.output, gradescope.tests[0].output, prairieLearn.message, prairieLearn.tests[0].message];
    expect(texts.join()).not.toMatch(UNPRINTABLE);
  });
});

test("a flood stays within each platform's limits, and every check keeps its points", () => {
  const flood = reportHolding("<語\0".repeat(1000), 15, 12);
  for (const draw of [githubSummary, gradescopeReport, prairieLearnReport]) {
    expect(Buffer.byteLength(draw(flood))).toBeLessThanOrEqual(1e6);
  }
  expect(JSON.parse(prairieLearnReport(flood)).tests.map((test) => test.max_points)).toEqual(Array(180).fill(2));
  const [notice, ...errors] = githubAnnotations(flood, "").trimEnd().split("\n");
  expect(notice).toContain("170 more");
  expect(errors.map((line) => /title=(\w+)/.exec(line)[1])).toEqual(Array.from({ length: 10 }, (_, i) => `task${i}`));
  for (const line of errors) expect(decodeURIComponent(line.split("::")[2]).length).toBeLessThanOrEqual(4096);
});

test("a fault in one exercise is never a score", () => {
  const broken = exerciseWith([failedCheck({ status: "grader-error" })], { id: "broken", status: "grader-error" });
  const report = reportOf("Course", [exerciseWith([failedCheck()]), broken]);
  const gradescope = JSON.parse(gradescopeReport(report));
  expect([gradescope.score, gradescope.tests]).toEqual([undefined, undefined]);
  expect(gradescope.output).toContain("This is not your fault");
  expect(JSON.parse(prairieLearnReport(report))).toEqual({ gradable: false, format_errors: [expect.any(String)] });
  const { testsuites } = new XMLParser({ ignoreAttributes: false }).parse(junitReport(report, ""));
  expect([testsuites["@_failures"], testsuites["@_errors"]]).toEqual(["1", "1"]);
  expect(githubAnnotations(report, "")).toMatch(/^::error title=Grader error::/);
  for (const draw of [htmlReport, githubSummary]) expect(draw(report)).not.toContain("0/4");
});
