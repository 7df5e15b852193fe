// Compiles the type checks of an exercise against one answer.
import { ts } from "ts-morph";
import type { TypesSeen } from "../check/baseline.ts";
import type { TypeCheck } from "../course/definition.ts";
import { importerName, programOf, type TypedAnswer } from "./answer-program.ts";
import { underBudget } from "./metered-compiler.ts";
import { codeOf, compiled, flawIn } from "./observe-types.ts";

/** The code that must compile, and then the code that must not. */
export const piecesOf = ({ accepts, rejects = [] }: TypeCheck): string[] => [accepts, rejects].flat();

const setUpOf = (check: TypeCheck): string => `${check.setUp ?? ""}\n;`;
const filesOf = (check: TypeCheck): string[] => piecesOf(check).map((piece) => setUpOf(check) + piece);

/** What a check's code brings into a program. Checks that bring the same cannot affect each other. */
function contextOf(check: TypeCheck): string {
  const code = filesOf(check).join("\n");
  if (/declare\s+(?:global|module)|<reference/.test(code)) return code;
  return String([...new Set(ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName))].sort());
}

type SharedProgram = { program: ts.Program; checks: TypeCheck[] };

/**
 * One answer, beside each piece of some checks as a file of its own. Making a program takes longer than checking a few
 * pieces does, so checks share one where they can.
 */
export class TypeObserver {
  private shared?: SharedProgram;

  constructor(
    private readonly id: string,
    private readonly checks: TypeCheck[],
    private readonly answer: TypedAnswer,
  ) {}

  /** Runs `job` on the files of a check's pieces. Throws a `Fault` past the budget. */
  inspect<T>(
    check: TypeCheck,
    budget: number,
    job: (files: ts.SourceFile[], program: ts.Program) => T,
  ): { value: T; work: number } {
    const { shared } = this;
    // A compiler that is stopped midway is unfit for use.
    this.shared = undefined;
    return underBudget(budget, () => {
      const { program, checks } = shared?.checks.includes(check) ? shared : this.programFor(check);
      const first = checks.slice(0, checks.indexOf(check)).flatMap(piecesOf).length;
      const files = piecesOf(check).map((_, i) => program.getSourceFile(importerName(first + i)) as ts.SourceFile);
      const value = job(files, program);
      this.shared = { program, checks };
      return value;
    });
  }

  private programFor(check: TypeCheck): SharedProgram {
    const context = contextOf(check);
    const checks = this.checks.filter((other) => contextOf(other) === context);
    return { program: programOf(this.answer, { id: this.id, code: checks.flatMap(filesOf) }), checks };
  }

  observe(check: TypeCheck, budget: number): TypesSeen {
    const { value, work } = this.inspect(check, budget, (files, program) => {
      const flaw = flawIn(program, files.flatMap(codeOf));
      return flaw
        ? { flaw, pieces: [] }
        : { pieces: files.map((file) => compiled(program, file, setUpOf(check).length)) };
    });
    return { ...value, work };
  }
}
