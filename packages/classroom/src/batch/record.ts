// The first step of a batch: the download and the options are added to the facts.
import { type Course, CourseError, sumPoints } from "@vecgrade/harness";
import { counted } from "@vecgrade/reports/wording";
import { openDownload } from "../download/open.ts";
import type { ClassRecord, Points } from "../gradebook/entry.ts";
import { grantExtensions, readExtensions } from "../gradebook/extensions.ts";
import { Lateness } from "../gradebook/lateness.ts";
import { keepRosterLateness, type Member, membersOf } from "../gradebook/members.ts";
import { dateMarks, readOverrides } from "../gradebook/overrides.ts";
import { type MarkingRules, rulesOf } from "../gradebook/rules.ts";
import { readRoster } from "../roster/read.ts";
import type { Roster } from "../roster/roster.ts";
import { addDownload, type DownloadOptions } from "../store/add-download.ts";
import { arrivalOf } from "../store/attempts.ts";
import type { Attempt, Facts, StaffMark } from "../store/facts.ts";
import { storeIn } from "../store/folder.ts";
import { loadFacts, saveFacts } from "../store/formats.ts";
import { loadReview, type Review, rubricMarksOf } from "../store/review-log.ts";
import { basisOf, lateDaysBefore, rowsBefore } from "../term/results.ts";
import { type AssignmentOptions, withExercises, withOptions } from "./assignment.ts";
import type { OutputPlan } from "./outputs.ts";

/** With no source, a run derives everything again from what is stored. */
export type RecordOptions = AssignmentOptions & Partial<DownloadOptions>;

export interface RecordedRun extends ClassRecord, OutputPlan {
  /** Whether this run is the one that brought an attempt. */
  isNew(attempt: Attempt): boolean;
  /** For a declared assignment. It tells a later run whether the totals are out of date. */
  basis?: string;
  /** Students who have an extension, but no row yet. */
  awaited: string[];
  /** The earlier assignments whose late days could not be counted. */
  missingResults: string[];
}

async function pointsOf(course: Course, ids: string[], noCredit: string[] = []): Promise<Points> {
  const exercises = await Promise.all(ids.map((id) => course.exercise(id)));
  return new Map(
    exercises.map(({ id, definition }) => [
      id,
      noCredit.includes(id) ? 0 : sumPoints(Object.values(definition.checks).map(({ points }) => points)),
    ]),
  );
}

/** Returns whether the source is a download that the last run did not have. */
async function recordSource(
  course: Course,
  facts: Facts,
  { declared, deadline }: MarkingRules,
  roster: Roster | undefined,
  options: RecordOptions,
): Promise<boolean> {
  const { source, out, named, pin } = options;
  const dueAt = deadline?.graceEnds.toMillis();
  const own = declared?.exercises ?? [...facts.assignment.exercises, ...named];
  if (source === undefined) {
    if (pin || options.newest) throw new CourseError("--pin and --newest need a source.");
    if (facts.downloads.length === 0) throw new CourseError(`${out} holds no results yet. Name a source to grade.`);
    const { commitsFor, path } = facts.downloads.findLast(({ commitsFor }) => commitsFor) ?? {};
    if (!commitsFor || (commitsFor.dueAt === dueAt && !commitsFor.otherExercises?.some((id) => own.includes(id))))
      return false;
    throw new CourseError(
      `The deadline or the exercises have changed since the commits in ${out} were chosen. Run grade batch on ${path} again.`,
    );
  }
  if (pin && !deadline?.daysLate(Date.now())) {
    const until = deadline
      ? `Run it after ${deadline.localText(dueAt ?? 0)}.`
      : "Give one in the course, or with --due.";
    throw new CourseError(`--pin records what the repositories hold once the deadline has passed. ${until}`);
  }
  const otherExercises = own.length > 0 ? course.ids.filter((id) => !own.includes(id)) : [];
  const clues = { exercises: course.ids, roster, assignment: declared?.id, hasDeadline: deadline !== undefined };
  const download = await openDownload(source, { ...clues, clones: storeIn(out, "repositories") });
  const choice = { exercises: course.ids, otherExercises, deadline };
  return addDownload(facts, download, { ...options, source }, choice).finally(() => download.close());
}

/** Only the worksheet says what is late on Moodle, and an old one would call all new work on time. */
function refuseOldWorksheet(members: Member[], known: Set<string>, path: string): void {
  const { length } = members.filter(
    ({ attempts, enrolled }) => enrolled && attempts.some(({ id, source }) => source && !known.has(id)),
  );
  if (length === 0) return;
  throw new CourseError(
    `The download has new work from ${counted(length, "student")}, and ${path} is too old to say whether it is late. ` +
      "Download the grading worksheet again, and give it with --roster. If you only put a file right, give the same one.",
  );
}

/** A row of the overrides wins over a mark from the review. */
function withRubricMarks(
  overrides: Map<Member, StaffMark[]>,
  members: Member[],
  { rubric }: MarkingRules,
  review: Review,
): Map<Member, StaffMark[]> {
  if (rubric.length === 0) return overrides;
  return new Map(
    members.map((member) => {
      const own = overrides.get(member) ?? [];
      const isOpen = ({ column }: StaffMark): boolean =>
        rubric.some(({ id }) => id === column) && !own.some((mark) => mark.column === column);
      return [member, [...own, ...rubricMarksOf(review, member).filter(isOpen)]];
    }),
  );
}

/** The facts are saved in one step, once all of them are found sound. */
export async function recordRun(course: Course, options: RecordOptions): Promise<RecordedRun> {
  const { out } = options;
  const facts = loadFacts(out);
  const [earlierRoster, known] = [facts.assignment.roster, new Set(facts.attempts.map(({ id }) => id))];
  facts.assignment = await withOptions(facts.assignment, options, course);
  const rules = rulesOf(course, facts.assignment);
  const { declared, rubric, lateDays } = rules;
  const { roster: rosterSheet, rosterColumn, overrides: overridesSheet } = facts.assignment;
  const roster = rosterSheet && readRoster(rosterSheet, rosterColumn, declared?.column);
  const extensions = declared
    ? (await readExtensions(course)).filter(({ assignment }) => assignment === declared.id)
    : [];

  const isNewDownload = await recordSource(course, facts, rules, roster, options);
  const { downloads, platform } = facts;
  const isNew = (attempt: Attempt): boolean => isNewDownload && arrivalOf(attempt, downloads) === downloads.length - 1;
  facts.assignment = await withExercises(facts, options, course, declared);
  const members = membersOf(facts, roster);
  const needsLateness = platform === "moodle" && rules.late && roster?.students.some(({ late }) => late !== undefined);
  if (needsLateness && options.roster === undefined && earlierRoster && earlierRoster.text === rosterSheet?.text)
    refuseOldWorksheet(members, known, earlierRoster.path);
  keepRosterLateness(members);

  const { exercises } = facts.assignment;
  const points = await pointsOf(course, exercises, declared?.noCredit);
  const limits = new Map([...points, ...rubric.map(({ id, points }) => [id, points] as const)]);
  const outOf = sumPoints([...limits.values()]);
  limits.set("penalty", outOf).set("total", outOf);
  const overrides = overridesSheet ? readOverrides(overridesSheet, members, limits) : new Map();
  dateMarks(overrides, facts.staffMarks, isNew);
  facts.staffMarks = [...overrides.values()].flat();

  const granted = grantExtensions(extensions, members, roster !== undefined);
  const earlier = declared ? rowsBefore(course, declared.id, out) : [];
  const spent = declared && lateDaysBefore(declared.id, earlier, members, { platform, roster });
  const lateness = new Map(
    members.map((member) => {
      const left = Math.max(0, lateDays - (spent?.byMember.get(member) ?? 0));
      return [member, new Lateness(member, rules, downloads, granted.byMember.get(member) ?? [], left)];
    }),
  );

  saveFacts(out, facts);
  const { strays = [], ambiguous = [] } = downloads[downloads.length - 1];
  const title = declared ? `${course.title}: ${declared.title ?? declared.id}` : course.title;
  const review = loadReview(out);
  const plan: OutputPlan = {
    out,
    title,
    exercises,
    points,
    rules,
    rubric,
    review,
    outOf,
    members,
    roster,
    strays,
    ambiguous,
  };
  return {
    ...plan,
    facts,
    limits,
    staffMarks: withRubricMarks(overrides, members, rules, review),
    latenessOf: (member) => lateness.get(member) as Lateness,
    isNew,
    basis: declared && basisOf(course, declared.id, extensions, earlier),
    awaited: granted.waiting,
    missingResults: spent?.missing ?? [],
  };
}
