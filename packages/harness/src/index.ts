export { Allowance, CALL_FUEL, Fault, interceptable, LOAD_FUEL, type Location, type Program } from "@vecgrade/sandbox";
export { compare, sameResult } from "./check/compare.ts";
export { markedParts } from "./check/hidden-data.ts";
export type { Lab, LibraryCall } from "./check/lab.ts";
export { gradeChecks } from "./check/marking.ts";
export { nativeHooks, nativeProgram } from "./check/native.ts";
export type { Curve } from "./check/observation.ts";
export type { Random } from "./check/random.ts";
export type { Trial } from "./check/trial.ts";
export type { AssignmentDefinition, LatePolicy, RubricItem } from "./course/assignment-definition.ts";
export * from "./course/check-builder.ts";
export { evaluate } from "./course/compiled.ts";
export {
  Course,
  drawSeed,
  type Exercise,
  selectAssignment,
  selectExercise,
  selectExercises,
  soleAssignment,
} from "./course/course.ts";
export { CourseError, isExpectedError, messageOf } from "./course/course-error.ts";
export * from "./course/define.ts";
export type * from "./course/definition.ts";
export { courseText, filesIn, solutionFiles } from "./course/exercise-files.ts";
export { layout } from "./course/layout.ts";
export { investigate, needsInvestigating } from "./diagnosis/investigate.ts";
export { type GradeOptions, grade, gradeExercise } from "./grade.ts";
export { groupBy } from "./group-by.ts";
export { exampleRows, exampleText, unwrittenName } from "./report/example.ts";
export type { CheckReport, Clue, Example, Excerpt, ExerciseReport, Report, Trace } from "./report/schema.ts";
export { printAs, shorten, show } from "./report/show.ts";
export { hasGraderError, reportOf, sumPoints, withoutCredit } from "./report/totals.ts";
export { findAnswer, isBegun, sourcesOf, stubsOf, unreadWork } from "./submission/find-answer.ts";
export { readSubmission, readSubmissionFor } from "./submission/read.ts";
export type { Submission } from "./submission/submission.ts";
export { sourcesFor } from "./submission/with-given.ts";
