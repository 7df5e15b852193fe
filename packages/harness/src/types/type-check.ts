// Marks a type check, by holding what the compiler makes of the answer against what it made of the solution.
import { Fault } from "@vecgrade/sandbox";
import type { Baseline, CompiledPiece, TypesSeen } from "../check/baseline.ts";
import { CourseError } from "../course/course-error.ts";
import type { Check, TypeCheck } from "../course/definition.ts";
import { layout } from "../course/layout.ts";
import { shorten } from "../report/show.ts";
import type { Shortfall } from "../report/totals.ts";
import type { TypedAnswer } from "./answer-program.ts";
import { inferredCall, type TypeClue, writtenAny } from "./type-clues.ts";
import { piecesOf, TypeObserver } from "./type-observer.ts";

/** In readings, of which the compiler makes about ten million in a second. */
const [LEAST_BUDGET, SOLUTION_BUDGET] = [5e6, 300e6];
const MARGIN = 10;
const MESSAGE_LENGTH = 300;

const PAST_THE_LIMIT =
  "The compiler was stopped at its limit. Look for a type that recurses a long way, or that makes a very large union or string.";

function unlessStopped<T>(job: () => T): T | undefined {
  try {
    return job();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** What the compiler makes of the solution, for each type check that it can finish. Each is measured alone. */
export function solutionTypes(
  id: string,
  checks: Record<string, Check>,
  solution: TypedAnswer,
): Record<string, TypesSeen> {
  const seen = Object.entries(checks).flatMap(([name, check]) => {
    if (!("accepts" in check)) return [];
    const observed = unlessStopped(() => new TypeObserver(id, [check], solution).observe(check, SOLUTION_BUDGET));
    return observed ? [[name, observed]] : [];
  });
  return Object.fromEntries(seen);
}

/** The solution's observation, once it is known to be what staff said that it would be. */
function expectedOf(id: string, name: string, check: TypeCheck, seen: TypesSeen | undefined): TypesSeen {
  function refuse(problem: string, cause?: string): never {
    throw new CourseError(`${layout.checks(id)}: in the check "${name}", ${problem}.`, { cause });
  }
  if (!seen) refuse(`${layout.solution(id)} is missing, or takes the compiler past its limit`);
  if (seen.flaw) refuse("the solution has a type error", `Line ${seen.flaw.location.line}: ${seen.flaw.message}`);
  for (const [index, code] of piecesOf(check).entries()) {
    const piece = seen.pieces[index];
    const cause = `\`${code}\`${"error" in piece ? `: ${piece.error}` : ""}`;
    const mustCompile = index < [check.accepts].flat().length;
    if (piece.verdict === "broken") refuse("the set-up fails, or some code has a slip of its own", cause);
    if (mustCompile && piece.verdict === "rejected") refuse("the solution rejects code under `accepts`", cause);
    if (!mustCompile && piece.verdict === "accepted") refuse("the solution accepts code under `rejects`", cause);
  }
  return seen;
}

/** How a piece differs from the solution's: in words for anyone, and then in words that may quote it. */
function differenceOf(actual: CompiledPiece, expected: CompiledPiece): [message: string, actual: string] | undefined {
  if (actual.verdict === "broken") return ["The names and types that the task asks for cannot be used.", actual.error];
  if (actual.verdict !== "accepted") {
    return expected.verdict === "accepted" ? ["Code that should compile does not.", actual.error] : undefined;
  }
  if (expected.verdict !== "accepted") return ["Code that should be a type error compiles.", "it compiles"];
  const loophole = actual.loopholes.find((each) => !expected.loopholes.includes(each));
  if (!loophole) return undefined;
  return ["The code compiles, but with `any` or `never` where a type is needed.", loophole];
}

/** Marks one answer's type checks. */
export class TypeMarking {
  private readonly observer: TypeObserver;
  private readonly seen: Record<string, TypesSeen>;
  private hasFailed = false;

  constructor(
    private readonly id: string,
    checks: Record<string, Check>,
    baseline: Baseline,
    answer: Omit<TypedAnswer, "library">,
  ) {
    const { library, seen } = baseline.types as NonNullable<Baseline["types"]>;
    const typeChecks = Object.values(checks).filter((check) => "accepts" in check);
    this.observer = new TypeObserver(id, typeChecks, { ...answer, library });
    this.seen = seen;
  }

  /** Why the answer fails a check, if it does. */
  shortfall(name: string, check: TypeCheck, isShown: boolean): Shortfall | undefined {
    const expected = expectedOf(this.id, name, check, this.seen[name]);
    const budget = Math.max(LEAST_BUDGET, MARGIN * expected.work);
    const actual = unlessStopped(() => this.observer.observe(check, budget));
    if (!actual) return { kind: "fuel", message: PAST_THE_LIMIT };
    if (actual.flaw)
      return { kind: "wrong-types", ...actual.flaw, message: shorten(actual.flaw.message, MESSAGE_LENGTH) };

    for (const [index, code] of piecesOf(check).entries()) {
      const [mine, theirs] = [actual.pieces[index], expected.pieces[index]];
      const difference = differenceOf(mine, theirs);
      if (!difference) continue;
      const failure = { kind: "wrong-types", message: difference[0] } as const;
      if (!isShown) return failure;
      const example = {
        practice: false,
        call: [check.setUp ?? [], code].flat().join("\n").replace(/^\s+/gm, "").trim(),
        expected: theirs.verdict === "accepted" ? "it compiles" : "a type error",
        actual: shorten(difference[1], MESSAGE_LENGTH),
      };
      const isLoophole = mine.verdict === "accepted" && theirs.verdict === "accepted";
      const clue = mine.verdict === "broken" ? undefined : this.clueTo(check, index, isLoophole);
      this.hasFailed = true;
      return { ...failure, ...clue, example };
    }
  }

  private clueTo(check: TypeCheck, index: number, isLoophole: boolean): TypeClue | undefined {
    const find = isLoophole ? writtenAny : inferredCall;
    return unlessStopped(() =>
      this.observer.inspect(check, LEAST_BUDGET, (files, program) =>
        find(files[index], program.getTypeChecker(), this.hasFailed),
      ),
    )?.value;
  }
}
