// A results folder as the review page sees it. It is read again whenever a batch or another review has changed it.
import { statSync } from "node:fs";
import { join } from "node:path";
import { CourseError, shorten } from "@vecgrade/harness";
import { nameAndId } from "@vecgrade/reports/wording";
import { groupBy } from "../lists.ts";
import { digest } from "../store/folder.ts";
import { loadOverview, OVERVIEW, type Overview, type PublishedStudent, teamsIn } from "../store/overview.ts";
import { commentsOf, loadReview, type Review, reviewRevision, rubricMarksOf } from "../store/review-log.ts";
import type { ClassView, CommentView, MarkingView, StudentSet } from "./views.ts";

interface Edition {
  stamp: string;
  overview: Overview;
  students: Map<string, PublishedStudent>;
  teams: Map<PublishedStudent, PublishedStudent[]>;
}

export class ReviewedResults {
  private lastEdition?: Edition;
  private lastReview?: Review;

  constructor(readonly out: string) {}

  get edition(): Edition {
    const stat = statSync(join(this.out, OVERVIEW), { throwIfNoEntry: false });
    const stamp = `${stat?.ino} ${stat?.mtimeMs} ${stat?.size}`;
    if (this.lastEdition?.stamp === stamp) return this.lastEdition;
    const overview = loadOverview(this.out);
    if (!overview) throw new CourseError(`The results in ${this.out} have gone. Start grade review again.`);
    const students = new Map(overview.students.map((student) => [student.key, student]));
    const teams = new Map(teamsIn(overview).flatMap((team) => team.map((student) => [student, team] as const)));
    this.lastEdition = { stamp, overview, students, teams };
    return this.lastEdition;
  }

  get review(): Review {
    if (this.lastReview?.revision !== reviewRevision(this.out)) this.lastReview = loadReview(this.out);
    return this.lastReview;
  }

  /** One who has handed something in. */
  student(key: string): PublishedStudent {
    const student = this.edition.students.get(key);
    if (!student) throw new CourseError(`There is no student "${key}" in these results.`);
    if (student.attempts.length === 0) throw new CourseError(`${nameAndId(student)} has handed in nothing.`);
    return student;
  }

  teamOf(student: PublishedStudent): PublishedStudent[] {
    return this.edition.teams.get(student) ?? [student];
  }
}

const LONGEST_RESULT = 120;

function setsIn({ students, findings }: Overview): StudentSet[] {
  const named = (id: string, title: string, some: PublishedStudent[]): StudentSet => {
    return { id, section: "Students", title, students: some.map(({ key }) => key) };
  };
  // An id that comes from what the set is, and not from its rank, means the same after a regrade.
  const found = (set: Omit<StudentSet, "id">, ...identity: string[]): StudentSet => {
    return { ...set, id: digest(JSON.stringify([set.section, set.exercise, set.title, identity])).slice(0, 12) };
  };
  const told = (section: string, all: Overview["findings"]["mistakes"]): StudentSet[] =>
    all.map(({ exercise, sentence, students }) => found({ section, exercise, title: sentence, students }));
  return [
    named("all", "Everyone", students),
    named(
      "look",
      "To decide, or worth a look",
      students.filter(({ concerns, status }) => concerns.length > 0 || status === "unmatched"),
    ),
    ...told("Answers that did not load", findings.unloaded),
    ...told("Mistakes", findings.mistakes),
    ...findings.clueGroups.map(({ exercise, check, kind, sample, students }) =>
      found({
        section: "Found by the engine",
        exercise,
        title: `${check} (${kind})`,
        detail: sample.sentence,
        students,
      }),
    ),
    ...findings.clusters.map(({ exercise, check, call, expected, actual, students }) => {
      const title = `${check}: \`${shorten(actual, LONGEST_RESULT)}\``;
      const detail = `${call}\n\nexpected  ${expected}\nthey gave ${actual}`;
      return found({ section: "The same wrong answer, with no diagnosis", exercise, title, detail, students }, detail);
    }),
    ...findings.checks.map(({ exercise, name, students }) =>
      found({ section: "Failed checks", exercise, title: name, students }),
    ),
  ];
}

export function classView({ edition: { overview } }: ReviewedResults): ClassView {
  const { title, outOf, rubric } = overview;
  const students = overview.students.map((student) => {
    const { key, status, total, attempts, unmarked, hasNothingToMark } = student;
    return { key, label: nameAndId(student), status, total, latest: attempts.at(-1)?.id, unmarked, hasNothingToMark };
  });
  return { title, outOf, rubric, students, sets: setsIn(overview) };
}

const USUAL_COMMENTS = 200;

export function markingView({ edition: { overview }, review }: ReviewedResults): MarkingView {
  const students = overview.students.flatMap((student): MarkingView["students"] => {
    const [marks, comments] = [rubricMarksOf(review, student), commentsOf(review, student).length];
    const scores = overview.rubric.map(({ id }) => marks.find(({ column }) => column === id)?.score ?? null);
    return marks.length + comments > 0 ? [[student.key, { scores, comments }]] : [];
  });
  const byText = [...groupBy([...review.comments.values()].flat(), ({ text }) => [text])];
  const usual = byText.sort(([, a], [, b]) => b.length - a.length).slice(0, USUAL_COMMENTS);
  return { students, usualComments: usual.map(([text]) => text) };
}

export function commentsView(results: ReviewedResults, key: string): CommentView[] {
  const { review } = results;
  const inSeries = groupBy([...review.comments.values()].flat(), ({ series }) => (series ? [series] : []));
  return commentsOf(review, results.student(key)).map((comment) => {
    return { ...comment, copies: inSeries.get(comment.series ?? "")?.length ?? 1 };
  });
}
