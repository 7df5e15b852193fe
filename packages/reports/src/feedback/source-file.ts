// A student's feedback as a source file, for a platform that shows it under the name of the file that they handed in.
import { shorten } from "@vecgrade/harness";
import { linesOf } from "../html/listing.ts";
import { printable } from "../inert.ts";
import { firstFailure } from "../terminal/failure.ts";
import { hasFailed } from "../terminal/report.ts";
import { scoreTable } from "../terminal/scores.ts";
import { paragraphsOf, type Style, wrap } from "../terminal/style.ts";
import { type Feedback, markLine, notesByLine, type ShownFile, toFixFirst, whereMade, workingOf } from "./feedback.ts";

const STYLE: Style = { color: false, width: 88, command: "grade" };

function hanging(lead: string, text: string): string[] {
  const lines = text.split("\n").flatMap((line) => (line ? wrap(line, STYLE.width - lead.length) : ""));
  return lines.map((line, i) => (i === 0 ? lead : " ".repeat(lead.length)) + line);
}

const commented = (line: string): string => `// ${printable(line).replaceAll("\n", " ")}`.trimEnd();

const titled = (title: string, blocks: string[][]): string[] =>
  blocks.length > 0 ? [title, "-".repeat(title.length), ...paragraphsOf(blocks)] : [];

function annotated(feedback: Feedback, shown: ShownFile): string[] {
  const notes = notesByLine(feedback, shown);
  return linesOf(shown.text.trimEnd()).flatMap((line, i) => {
    const own = (notes.get(i + 1) ?? []).flatMap(({ from, text }) =>
      hanging(`^ Line ${i + 1}, from ${from === "staff" ? "staff" : "the checks"}: `, text),
    );
    return [line, ...own.map(commented)];
  });
}

/** All the feedback as a comment, and then `shown` with each note under its line. */
export function feedbackAsSource(feedback: Feedback, shown?: ShownFile): string {
  const { student, report, comments } = feedback;
  const fixes = toFixFirst(report).map(({ exercise, sentence, location }, i) =>
    hanging(`${i + 1}. `, `${exercise.id}${location ? `, line ${location.line}` : ""}: ${sentence}`),
  );
  const remarks = comments.map((comment) => {
    const code = comment.place?.code.trim();
    return [
      `${whereMade(comment)}:`,
      ...(code ? [`  | ${shorten(code, STYLE.width - 4)}`] : []),
      ...hanging("  ", comment.text),
    ];
  });
  const scores = scoreTable(
    report.exercises.map((exercise) => [exercise.id, exercise]),
    STYLE,
  );
  const failures = report.exercises.filter(hasFailed).map((exercise) => firstFailure(exercise, STYLE));
  const top = paragraphsOf([
    [`${report.course}: feedback for ${student}`],
    [markLine(feedback), ...workingOf(feedback).flatMap((line) => hanging("- ", line))],
    titled("What to fix first", fixes),
    titled("Comments from staff", remarks),
    titled("The checks", [scores, ...failures]),
    shown ? [`Your ${shown.file} follows. Line numbers are those of the file that you handed in.`] : [],
  ]);
  return `${[...top.map(commented), ...(shown ? ["", ...annotated(feedback, shown)] : [])].join("\n")}\n`;
}
