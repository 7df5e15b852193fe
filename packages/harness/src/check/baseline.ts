// What is learned from the solution when a course is compiled. The reference runs in Node with its types removed, so
// it cannot show these things. It is all plain data, so that the cache, an export and a handout can hold it.
import type { Location, ModuleShape } from "@vecgrade/sandbox";
import type { ByVisibility, TestListing } from "../suite/test-file.ts";

/** The most ticks that any one call of a check used, and those that all did. */
interface Cost {
  peak: number;
  used: number;
}

/** The ticks of a run in all, and those spent in the subject's own code, apart from copying values to and from it. */
export interface Work {
  all: number;
  own: number;
}

/** What the compiler made of one piece of code. It is "broken" if it failed for a reason that proves nothing. */
export type CompiledPiece =
  { verdict: "accepted"; loopholes: string[] } | { verdict: "rejected" | "broken"; error: string };

export interface TypesSeen {
  /** A fault in the answer itself. No piece is compiled then. */
  flaw?: { message: string; location: Location };
  pieces: CompiledPiece[];
  /** The compiler's work, in readings. */
  work: number;
}

/** The types of the course's library, under names of our own. Each import is listed with the file that it means. */
export interface LibraryTypes {
  entries: Record<string, string>;
  files: Record<string, { text: string; imports: Record<string, string> }>;
}

/** The module that students write tests for. */
export interface TestedModule {
  /** Its name, beside the answer. */
  file: string;
  /** CommonJS that notes each branch as it is taken. */
  code: string;
  shape: ModuleShape;
  branches: { line: number; column: number; what: string }[];
}

/** Each table is by the name of a check, and lacks those that the solution could not finish. */
export interface Baseline {
  costs: Record<string, Cost>;
  /** The ticks that loading the solution takes. */
  loading?: number;
  /** The tests of the exercise's test files. */
  suites?: ByVisibility<TestListing>;
  /** A growth check's work at each of its sizes. */
  growth?: Record<string, Work[]>;
  types?: { library: LibraryTypes; seen: Record<string, TypesSeen> };
  /** `fuel` is the budget of one run of a student's tests, and as much again for the version. */
  tests?: { module: TestedModule; fuel: number };
}

/** The part of a baseline that is about these public checks. */
export function baselineOf(names: string[], { costs, loading, suites, growth, types, tests }: Baseline): Baseline {
  const only = <T>(table: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(table).filter(([name]) => names.includes(name)));
  // The compiler's messages quote the solution's types.
  const unworded = (seen: TypesSeen): TypesSeen => ({
    work: seen.work,
    pieces: seen.pieces.map((piece) => ("error" in piece ? { ...piece, error: "" } : piece)),
  });
  const seen = Object.entries(only(types?.seen ?? {})).map(([name, each]) => [name, unworded(each)]);
  return {
    costs: only(costs),
    loading,
    suites: suites?.public && { public: suites.public },
    growth: growth && only(growth),
    types: types && { library: types.library, seen: Object.fromEntries(seen) },
    tests,
  };
}
