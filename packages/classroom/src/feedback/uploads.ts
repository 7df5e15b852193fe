// The files that take feedback back to students through Canvas and Moodle.
import { join } from "node:path";
import { type Course, CourseError } from "@vecgrade/harness";
import { type Feedback, feedbackPage, feedbackSummary } from "@vecgrade/reports/feedback";
import { oneLine, withoutCommands } from "@vecgrade/reports/inert";
import { counted, nameAndId } from "@vecgrade/reports/wording";
import { Zip, ZipDeflate } from "fflate";
import { moodleFolder } from "../download/moodle.ts";
import { rulesOf } from "../gradebook/rules.ts";
import { groupBy, sentences } from "../lists.ts";
import { readRoster } from "../roster/read.ts";
import { fillRoster, type Roster } from "../roster/roster.ts";
import { cellOf } from "../sheet.ts";
import type { ReturnAddress } from "../store/facts.ts";
import { claimOutput, letOthersRun, writeWhole } from "../store/folder.ts";
import { loadFacts } from "../store/formats.ts";
import {
  checkHoldsResults,
  loadOverview,
  type Overview,
  type PublishedStudent,
  publishedReport,
} from "../store/overview.ts";
import { UPLOADS } from "../store/publish.ts";
import { commentsOf, loadReview } from "../store/review-log.ts";
import { isOutOfDate } from "../term/results.ts";
import { feedbackOf } from "./assemble.ts";
import { canvasEntry, PAGE, type ZipEntry } from "./canvas-file.ts";
import { catchUp } from "./catch-up.ts";

/** Moodle gives a group's file to every member, and one member's mark, or the reason for it, is not the others' to see. */
function sharedBy(all: Feedback[], group: string): Feedback {
  const [first] = all;
  const ownPart = ({ total, reasons, rubric, comments }: Feedback): string =>
    JSON.stringify([total, reasons, rubric, comments]);
  if (all.every((one) => ownPart(one) === ownPart(first))) return { ...first, student: group };
  const comments = first.comments.filter(({ text }) =>
    all.every((one) => one.comments.some((own) => own.text === text)),
  );
  const markWithheld = "The members of this group have different marks. Yours is in the gradebook.";
  return { ...first, student: group, total: undefined, markWithheld, reasons: [], rubric: [], comments };
}

/** Work that came another way has no folder of Moodle's, but the worksheet has its author's number. */
function addressOf({ attempts, enrolledAs, name }: PublishedStudent, roster?: Roster): ReturnAddress | undefined {
  const known = attempts.findLast(({ returnTo }) => returnTo)?.returnTo;
  // For group work, Moodle would take the number for a group's.
  const isByParticipant = roster?.platform === "moodle" && !roster.students.some(({ group }) => group);
  return known ?? (isByParticipant && enrolledAs ? { prefix: moodleFolder(name, enrolledAs) } : undefined);
}

/** Only the packed bytes stay in memory. */
function zipWriter(): { add(entry: ZipEntry): void; end(): Buffer } {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  return {
    add([name, content]) {
      const entry = new ZipDeflate(name);
      zip.add(entry);
      entry.push(content, true);
    },
    end() {
      zip.end();
      return Buffer.concat(chunks);
    },
  };
}

type FeedbackReader = (student: PublishedStudent) => Feedback;

/** Moodle skips a comment that comes with no grade, so this is the sheet of marks with one more column. */
function commentsSheet({ students, outOf }: Overview, roster: Roster, column: number, read: FeedbackReader): string {
  const rows = new Map(roster.students.map((enrolled) => [enrolled.id, enrolled]));
  const marked = students.flatMap((student) => {
    const enrolled = rows.get(student.enrolledAs ?? "");
    return enrolled && student.total !== undefined ? [{ student, enrolled, total: student.total }] : [];
  });
  const comments = marked.map(({ student, enrolled }) => {
    const existing = cellOf(enrolled.row, column);
    const cells = enrolled.row.cells.slice();
    cells[column] = student.file === undefined ? existing : feedbackSummary(read(student), existing);
    return { ...enrolled, row: { ...enrolled.row, cells } };
  });
  const importColumns = [...roster.importColumns, { heading: roster.table.header[column].trim(), from: column }];
  const marks = new Map(comments.map((enrolled, i) => [enrolled, marked[i].total]));
  return fillRoster({ ...roster, students: comments, importColumns }, marks, outOf);
}

const HOW_TO_UPLOAD = {
  canvas: `On the assignment's page in Canvas, choose "Re-Upload Submissions". Each upload adds another comment.`,
  moodle: `In Moodle, turn on "Feedback files" for the assignment, and upload it as multiple feedback files in a zip.`,
};

async function packUploads(course: Course, out: string, overview: Overview): Promise<string> {
  const { platform: source, assignment } = loadFacts(out);
  const { declared } = rulesOf(course, assignment);
  const roster = assignment.roster && readRoster(assignment.roster, assignment.rosterColumn, declared?.column);
  const platform = source === "canvas" || source === "moodle" ? source : roster?.platform === "moodle" && "moodle";
  if (!platform) {
    throw new CourseError(
      `The results in ${out} are not from a Canvas or Moodle download, so there is no upload to write. ` +
        `Each student's page is in ${join(out, "feedback")}.`,
    );
  }
  const review = loadReview(out);
  const read: FeedbackReader = (student) =>
    feedbackOf(out, overview, student, publishedReport(out, student.file ?? ""), commentsOf(review, student));

  const zip = zipWriter();
  const leftOut: [why: string, who: PublishedStudent[]][] = [];
  let count = 0;
  const submitters = overview.students.filter(({ file }) => file !== undefined);
  for (const sharers of groupBy(submitters, (one) => [addressOf(one, roster)?.prefix ?? one]).values()) {
    await letOthersRun();
    const address = addressOf(sharers[0], roster);
    if (!address) leftOut.push(["the platform's download gave no place to return a file to", sharers]);
    else if (sharers.some(({ total }) => total === undefined)) leftOut.push(["there is no total yet", sharers]);
    else {
      const group = sharers[0].attempts.at(-1)?.person.name ?? "";
      const feedback = sharers.length > 1 ? sharedBy(sharers.map(read), group) : read(sharers[0]);
      const entry: ZipEntry | undefined =
        platform === "canvas"
          ? await canvasEntry(address, feedback)
          : [`${address.prefix}/${PAGE}`, Buffer.from(feedbackPage(feedback))];
      if (entry) zip.add(entry);
      else leftOut.push(["Canvas would show the feedback as a kind of file that it cannot be", sharers]);
      count += entry ? sharers.length : 0;
    }
  }

  const column = roster?.commentColumn;
  const sheet = roster && column !== undefined && commentsSheet(overview, roster, column, read);
  writeWhole(out, join(out, UPLOADS[platform]), zip.end());
  if (sheet) writeWhole(out, join(out, UPLOADS.comments), sheet);
  const lines = sentences(
    `Wrote ${join(out, UPLOADS[platform])}, with feedback for ${counted(count, "student")}.`,
    `  ${HOW_TO_UPLOAD[platform]}`,
    sheet && `Wrote ${join(out, UPLOADS.comments)}, with the marks and a short form of the feedback.`,
    sheet && "  Upload it as the grading worksheet, in place of roster-filled.csv.",
    !sheet &&
      platform === "moodle" &&
      "To fill in the feedback comments too, run grade batch with a --roster worksheet that has their column.",
    ...[...groupBy(leftOut, ([why]) => [why])].flatMap(([why, own]) => {
      const names = own.flatMap(([, who]) => who.map((student) => `  ${nameAndId(student)}`));
      return ["", `Left out, since ${why} (${names.length}):`, ...names];
    }),
  );
  return withoutCommands(`${lines.map(oneLine).join("\n")}\n`);
}

/** Writes the uploads for the results' platform, and returns what to tell the teacher. */
export async function writeUploads(course: Course, out: string): Promise<string> {
  checkHoldsResults(out);
  if (await isOutOfDate(course, out)) {
    throw new CourseError(
      "The assignment, its extensions or the late days have changed since the class was graded. " +
        `Run grade batch --out ${out} first.`,
    );
  }
  const isCurrent = await catchUp(course, out, false);
  const release = await claimOutput(out);
  try {
    const overview = loadOverview(out);
    if (isCurrent && overview) return await packUploads(course, out, overview);
    throw new CourseError(
      "There are comments or marks that are not in the gradebook yet, and the checks have changed since the class " +
        `was graded. Run grade batch --out ${out} first.`,
    );
  } finally {
    await release();
  }
}
