// Finds the tests of a file, and what each costs, by running it on the solution.
import type { Allowance, Program, Test } from "@vecgrade/sandbox";
import { CourseError } from "../course/course-error.ts";
import { wordFault } from "../report/wording.ts";
import { nodesOf } from "./counted-steps.ts";
import type { TestListing } from "./test-file.ts";
import { runTestFile, type SuiteFailure } from "./test-run.ts";

const POINTS = /\s*[[(](\d+(?:\.\d+)?) points?[\])]\s*$/i;

/** The titles that are written out where a test or a `describe` is declared. Any other may hold a hidden value. */
function writtenTitles(code: string): Set<string> {
  const titles = new Set<string>();
  for (const node of nodesOf(code)) {
    const [first, ...rest] = node.type === "CallExpression" ? node.arguments : [];
    if (rest.some(({ type }) => /Function|Identifier/.test(type))) {
      if (first.type === "Literal") titles.add(String(first.value));
      if (first.type === "TemplateLiteral" && first.quasis.length === 1)
        titles.add(String(first.quasis[0].value.cooked));
    }
  }
  return titles;
}

/** `taken` holds the names of the exercise's other checks, and gains these. */
function namesOf(
  tests: Test[],
  titles: Set<string> | undefined,
  taken: Set<string>,
): { title?: string; names: string[] } {
  const outermost = tests[0]?.groups[1];
  const hasTitle = !!outermost && tests.every(({ groups }) => groups[1] === outermost) && !outermost.row;
  function wordsFor({ title, template, row }: Pick<Test, "title" | "template" | "row">, otherwise: string): string {
    const words = !titles ? title : titles.has(template) ? template : otherwise;
    return words.replace(POINTS, "").trim() + (titles && row ? ` (row ${row})` : "");
  }
  const names = tests.map((test, index) => {
    const groups = test.groups.slice(hasTitle ? 2 : 1).map((group) => wordsFor(group, ""));
    const stem = [...groups, wordsFor(test, "") || `test ${index + 1}`].filter(Boolean).join(" > ");
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})`;
    taken.add(name);
    return name;
  });
  return { title: (hasTitle && wordsFor(outermost, "")) || undefined, names };
}

function causeOf({ outcome, assertion }: SuiteFailure): string {
  if (outcome.kind === "fault") return wordFault(outcome.fault, outcome.detail);
  return assertion?.message ?? ("error" in outcome ? outcome.error : "");
}

export interface ListingRequest {
  file: string;
  code: string;
  isPublic: boolean;
  solution: Program;
  allowance: Allowance;
  /** The names of the exercise's other checks. It gains those of these tests. */
  taken: Set<string>;
}

export async function listTests({
  file,
  code,
  isPublic,
  solution,
  allowance,
  taken,
}: ListingRequest): Promise<TestListing> {
  // Not the course's seed, so that a listing is the same under any seed and says nothing of it.
  const request = { code, seed: "listing", allowance, budget: () => allowance.limit, isShown: false };
  const { tests, endings, collecting, learned, unsupported } = await runTestFile(solution, request);
  if (unsupported) throw new CourseError(`${file} uses ${unsupported}, which is not supported in graded tests.`);
  if (collecting.failure || !learned) {
    throw new CourseError(
      `${file} cannot be loaded with the solution: ${collecting.failure && causeOf(collecting.failure)}`,
    );
  }
  if (tests.some(({ only }) => only))
    throw new CourseError(`${file} uses .only, which would leave its other tests out.`);
  if (tests.length === 0) throw new CourseError(`${file} has no test that is not skipped.`);

  const { title, names } = namesOf(tests, isPublic ? undefined : writtenTitles(code), taken);
  const listed = endings.map(({ isSkipped, ticks, failure }, index) => ({
    name: isSkipped ? undefined : names[index],
    points: Number(POINTS.exec(tests[index].title)?.[1] ?? 1),
    ticks,
    failure: failure && causeOf(failure),
  }));
  return { title, tests: listed, ticks: collecting.ticks, ...learned };
}
