// A student's feedback as a page, and its short form for a platform's box of comments.
import type { ExerciseReport } from "@vecgrade/harness";
import { highlight, LISTING_STYLE, numberedLine } from "../html/listing.ts";
import { type Content, type Html, html, page, prose } from "../html/markup.ts";
import { exerciseSections, REPORT_STYLE } from "../html/report.ts";
import {
  type Feedback,
  type FeedbackComment,
  type LineNote,
  markLine,
  notesByLine,
  type ShownFile,
  toFixFirst,
  whereMade,
  workingOf,
} from "./feedback.ts";

/** The review page draws code as the student's page does. */
export const FEEDBACK_STYLE = `${REPORT_STYLE}${LISTING_STYLE}
.working, .fixes { margin: 0 0 1rem; padding-left: 1.25rem; } .fixes li { margin: .4rem 0; }
mark.line { background: var(--bad-tint); }
.remark { margin: .5rem 0; padding: .4rem .7rem; border-left: 3px solid var(--accent); background: var(--panel); }
.remark p { margin: 0; white-space: pre-wrap; } .remark pre { margin: .2rem 0; padding-left: 0; }
.listing .remark { margin: .3rem .5rem .4rem min(3rem, 8vw); background: var(--page); font-size: .9rem; }
.remark.checks { border-color: var(--bad); } .code > summary { margin-top: .75rem; color: var(--accent); }`;

function remark(comment: FeedbackComment): Html {
  const { place, exercise, text } = comment;
  const where = exercise ? html`<a href="#${exercise}">${whereMade(comment)}</a>` : whereMade(comment);
  const code = place?.code.trim();
  return html`<div class="remark"><small class="dim">${where}</small>${code && html`<pre>${code}</pre>`}<p>${prose(text)}</p></div>\n`;
}

const lineNote = ({ from, text }: LineNote): Html =>
  html`<div class="remark ${from}"><p>${from === "staff" && html`<b>Staff:</b> `}${prose(text)}</p></div>`;

/** Code that passes, and has no comment, is folded away. */
function listing(feedback: Feedback, { status }: ExerciseReport, shown: ShownFile): Html {
  const [notes, { lines, cut }] = [notesByLine(feedback, shown), highlight(shown.text)];
  const drawn = lines.map((code, i) => {
    const own = notes.get(i + 1) ?? [];
    const isMarked = own.some(({ from }) => from === "checks");
    return [numberedLine(i + 1, code, isMarked), own.map(lineNote), "\n"];
  });
  return html`<details class="code"${(status !== "passed" || notes.size > 0) && " open"}><summary>Your code: <code>${shown.file}</code></summary>
<div class="listing">${drawn}</div>${cut && html`<p class="dim">${cut}</p>`}</details>\n`;
}

const items = (lines: Content[]): Content => lines.map((line) => html`<li>${line}</li>`);

export function feedbackPage(feedback: Feedback): string {
  const { student, report, total, comments, files } = feedback;
  const working = workingOf(feedback);
  const fixes = toFixFirst(report).map(({ exercise: { id, title, status }, sentence, location }) => {
    const name = status === "not-started" ? html`<b>${title}</b>` : html`<a href="#${id}">${title}</a>`;
    return html`${name}${location && `, line ${location.line}`}: ${prose(sentence)}`;
  });
  const codeOf = (exercise: ExerciseReport): Content =>
    files.filter((shown) => shown.exercise === exercise.id).map((shown) => listing(feedback, exercise, shown));
  const body = html`<h1>${report.course}</h1>
<p>For <b>${student}</b></p>
<p class="${total === undefined ? "note" : "total"}">${markLine(feedback)}</p>
${working.length > 0 && html`<ul class="working">${items(working)}</ul>`}
${fixes.length > 0 && html`<h2>What to fix first</h2><ol class="fixes">${items(fixes)}</ol>`}
${comments.length > 0 && html`<h2>Comments from staff</h2>${comments.map(remark)}`}
${report.exercises.length > 1 && html`<h2>Exercises</h2>`}
${exerciseSections(report.exercises, codeOf)}`;
  return page({ title: `${report.course}: ${student}`, style: FEEDBACK_STYLE, body });
}

const SUMMARY_END = "The whole report, with your code, is in the feedback file.";

/** An earlier summary, with or without the tags that a platform may strip from it. */
const SUMMARY = new RegExp(`(?:<p>)?Final mark: .*?${SUMMARY_END.replace(".", "\\.")}(?:</p>)?`, "gs");

/** A few paragraphs of HTML, on one line. What a person wrote in `existing`, the box as it is, follows them. */
export function feedbackSummary(feedback: Feedback, existing: string): string {
  const fixes = toFixFirst(feedback.report).slice(0, 1);
  const paragraphs: Content[] = [
    [markLine(feedback), ...workingOf(feedback)].join("\n"),
    ...fixes.map(({ exercise, sentence }) => [`Fix first, in ${exercise.id}: `, prose(sentence)]),
    ...feedback.comments.map((comment) => [`${whereMade(comment)}: `, prose(comment.text)]),
    SUMMARY_END,
  ];
  const { markup } = html`${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}`;
  return (markup + existing.replace(SUMMARY, "").trim()).replace(/\r?\n/g, "<br>");
}
