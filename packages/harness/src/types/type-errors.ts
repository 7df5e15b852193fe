// The advice that follows a failed exercise: the type errors that an editor would show.
import { Fault, type Location, type Sources } from "@vecgrade/sandbox";
import { CourseError } from "../course/course-error.ts";
import { answerName, firstLineOf, isAboutImplicitAny, isAnswers, locationIn, programOf } from "./answer-program.ts";
import { libraryTypes } from "./library-types.ts";
import { underBudget } from "./metered-compiler.ts";

const BUDGET = 30e6;

export class TypeChecker {
  private readonly library;

  constructor(root: string, library: string[]) {
    this.library = libraryTypes(root, library).value;
  }

  /** The errors in `entry`, then those in the student's files that it imports. Past the budget there are none. */
  check(files: Sources["files"], entry: string): { location: Location; message: string }[] {
    try {
      return underBudget(BUDGET, () => {
        const program = programOf({ sources: { files }, entry, library: this.library });
        const first = program.getSourceFile(answerName(entry)) ?? [];
        return [...new Set([first, program.getSourceFiles().filter(isAnswers)].flat())].flatMap((source) =>
          program
            .getSemanticDiagnostics(source)
            .filter((error) => !isAboutImplicitAny(error))
            .map((error) => ({ location: locationIn(source, error.start), message: firstLineOf(error) })),
        );
      }).value;
    } catch (error) {
      if (error instanceof Fault || error instanceof CourseError) return [];
      throw error;
    }
  }
}
