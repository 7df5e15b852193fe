import { layout } from "@vecgrade/harness";
import { parse } from "../parse.ts";
import type { Finding } from "./finding.ts";
import type { FileCoverage, Measurement } from "./measure-coverage.ts";
import type { Subject } from "./subject.ts";
import { ungradedStatements } from "./ungraded.ts";

type Gap = [line: number | undefined, what: string];

function gapsIn({ statementMap, s, fnMap, f, branchMap, b }: FileCoverage): Gap[] {
  const never = (counts: Record<string, number>): string[] => Object.keys(counts).filter((key) => counts[key] === 0);
  const branches = Object.entries(branchMap).flatMap(([key, { type, loc, locations }]) =>
    b[key].flatMap((count, side): Gap[] => {
      if (count > 0) return [];
      if (type === "if") return [[loc.start.line, `makes this condition ${side === 0}`]];
      return [[locations[side].start.line ?? loc.start.line, "takes every branch of this line"]];
    }),
  );
  return [
    ...never(f).map((key): Gap => [fnMap[key].loc.start.line, "calls this function"]),
    ...branches,
    ...never(s).map((key): Gap => [statementMap[key].start.line, "reaches this line"]),
  ];
}

/** The lines of the solution with a statement or a branch that no check ran. */
export function uncovered({ id, solution, definition }: Subject, { coverage, failure }: Measurement): Finding[] {
  if (failure) return [{ kind: "fails-under-vitest", failure }];
  const ungraded = ungradedStatements(parse(layout.solution(id), solution), Object.keys(definition.reference));
  const gaps = gapsIn(coverage);
  return solution.split("\n").flatMap((code, index) => {
    const line = index + 1;
    const what = gaps.find((gap) => gap[0] === line)?.[1];
    const isGiven = ungraded.some((node) => node.getStartLineNumber() <= line && line <= node.getEndLineNumber());
    return what && !isGiven ? { kind: "uncovered", line, what, code: code.trim() } : [];
  });
}
