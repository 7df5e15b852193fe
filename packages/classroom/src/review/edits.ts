// What the page may ask to change, and how each request becomes one record of the review log.
import { randomUUID } from "node:crypto";
import { CourseError, shorten, sumPoints } from "@vecgrade/harness";
import { linesOf } from "@vecgrade/reports/html";
import { nameAndId } from "@vecgrade/reports/wording";
import * as z from "zod";
import type { PublishedStudent } from "../store/overview.ts";
import { type ReviewChange, type RubricMark, rubricMarksOf, type StaffComment } from "../store/review-log.ts";
import type { ReviewedResults } from "./results.ts";
import { findWork, reportView } from "./work.ts";

const [LONGEST_COMMENT, LONGEST_QUOTE] = [10_000, 200];
const text = z
  .string()
  .trim()
  .max(LONGEST_COMMENT, `A comment may have ${LONGEST_COMMENT.toLocaleString("en")} characters.`);
const line = z.object({ file: z.string(), line: z.int().min(1) });

const markEdit = z.object({
  kind: z.literal("mark"),
  item: z.string(),
  /** Null takes the mark away. */
  score: z.number().nullable(),
  /** With the mark and the latest attempt that the page showed for each. */
  students: z
    .array(z.object({ key: z.string(), seen: z.number().nullable(), latest: z.string() }))
    .min(1, "Nobody is chosen, or they all have a mark."),
});
const commentEdit = z.object({
  kind: z.literal("comment"),
  text: text.min(1, "The comment is empty."),
  students: z.array(z.string()).min(1, "Nobody is chosen."),
  exercise: z.string().optional(),
  attempt: z.string().optional(),
  /** "marked" is the line that each student's own report points to, if it points to one. */
  on: z.union([line, z.literal("marked")]).optional(),
});
const rewordEdit = z.object({
  kind: z.literal("reword"),
  /** An empty one removes the comment. */
  text,
  /** As the page showed it, since another may have removed it by now. */
  comment: z.object({
    id: z.string(),
    student: z.string(),
    attempt: z.string(),
    exercise: z.string().optional(),
    place: line.extend({ code: z.string() }).optional(),
    series: z.string().optional(),
  }),
  everywhere: z.boolean(),
});
export const editSchema = z.discriminatedUnion("kind", [markEdit, commentEdit, rewordEdit]);
export type Edit = z.infer<typeof editSchema>;

export interface PlannedChange {
  change: ReviewChange;
  /** What takes it back. It throws if that would overwrite someone else's later mark. */
  undo(): ReviewChange;
}

/** A group's work is marked once, for all its members. On Moodle they share one attempt too, and so one record. */
function withTeammates(results: ReviewedResults, keys: string[]): Map<PublishedStudent, number> {
  const members = keys.flatMap((key, from) => results.teamOf(results.student(key)).map((one) => [one, from] as const));
  return new Map(new Map(members.map((member) => [member[0].attempts.at(-1)?.person.id, member])).values());
}

function planMarks(
  results: ReviewedResults,
  { item, score: typed, students }: z.infer<typeof markEdit>,
): PlannedChange {
  const { title, points } = results.edition.overview.rubric.find(({ id }) => id === item) ?? {};
  if (points === undefined) throw new CourseError(`The rubric has no item "${item}".`);
  if (typed !== null && (typed < 0 || typed > points))
    throw new CourseError(`${title} takes a mark from 0 to ${points}.`);
  const score = typed === null ? undefined : sumPoints([typed]);
  const markOf = (student: PublishedStudent): RubricMark | undefined =>
    rubricMarksOf(results.review, student).find(({ column }) => column === item);
  function refuseUnless(student: PublishedStudent, ...known: (number | undefined)[]): void {
    const now = markOf(student)?.score;
    if (known.includes(now)) return;
    const what = now === undefined ? "removed" : `set to ${now}`;
    throw new CourseError(
      `${title} for ${nameAndId(student)} was just ${what} in another tab, so nothing was changed.`,
    );
  }
  for (const { key, seen } of students) refuseUnless(results.student(key), seen ?? undefined, score);

  const targets = [
    ...withTeammates(
      results,
      students.map(({ key }) => key),
    ),
  ];
  const marks = targets.map(([{ attempts }, from]): RubricMark => {
    // A batch may have brought an attempt that the page had yet to show.
    const seen = attempts.slice(0, attempts.findIndex(({ id }) => id === students[from].latest) + 1 || undefined);
    return {
      student: seen[seen.length - 1].person.id,
      column: item,
      score,
      outOf: points,
      madeOn: seen.map(({ id }) => id),
    };
  });
  const before = targets.map(([student], i) => markOf(student) ?? { ...marks[i], score: undefined });
  function undo(): ReviewChange {
    for (const [student] of targets) refuseUnless(student, score);
    return { marks: before };
  }
  return { change: { marks }, undo };
}

function replacing(old: StaffComment[], fresh: Omit<StaffComment, "id">[]): PlannedChange {
  const series = fresh.length > 1 ? randomUUID() : undefined;
  const comments = fresh.map((comment) => ({ ...comment, id: randomUUID(), series }));
  const idsOf = (some: StaffComment[]): string[] => some.map(({ id }) => id);
  return { change: { removed: idsOf(old), comments }, undo: () => ({ removed: idsOf(comments), comments: old }) };
}

function planComments(results: ReviewedResults, edit: z.infer<typeof commentEdit>): PlannedChange {
  const { text, exercise, on, students } = edit;
  const comments = [...withTeammates(results, students)].map(([student, from]) => {
    // A teammate's copy of an attempt has another id, and the same files.
    const shown = results.student(students[from]).attempts.find(({ id }) => id === edit.attempt);
    const copy = shown && (student.attempts.findLast(({ source }) => source === shown.source)?.id ?? null);
    if (copy === null) return [];
    const { attempt, submission, report } = findWork(results, { exercise, attempt: copy ?? edit.attempt }, student);
    const at = on === "marked" ? reportView(report).marked[0] : on;
    const code = at && linesOf(submission?.files[at.file] ?? "")[at.line - 1];
    if (on !== "marked" && at && code === undefined) throw new CourseError(`${at.file} has no line ${at.line}.`);
    const place =
      at && code !== undefined ? { file: at.file, line: at.line, code: shorten(code, LONGEST_QUOTE) } : undefined;
    return { student: attempt.person.id, attempt: attempt.id, text, exercise, place };
  });
  return replacing([], comments.flat());
}

function planRewording(
  { review }: ReviewedResults,
  { comment, text, everywhere }: z.infer<typeof rewordEdit>,
): PlannedChange {
  const isMeant = ({ id, series }: StaffComment): boolean =>
    id === comment.id || (everywhere && !!series && series === comment.series);
  const old = [...review.comments.values()].flat().filter(isMeant);
  const places = old.some(({ id }) => id === comment.id) ? old : [...old, comment];
  return replacing(old, text ? places.map((place) => ({ ...place, text })) : []);
}

export function planChange(results: ReviewedResults, edit: Edit): PlannedChange {
  if (edit.kind === "mark") return planMarks(results, edit);
  return edit.kind === "comment" ? planComments(results, edit) : planRewording(results, edit);
}
