// A student's file, with the checks' findings and staff's comments under their lines.
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { CommentView, ReportView, StudentRow, WorkView } from "../views.ts";
import { Comment, CommentBox } from "./comments.tsx";
import { drafts, useDesk } from "./desk.ts";
import { useKeys } from "./hooks.ts";
import { Markup, Prose, useKeptInView } from "./parts.tsx";

interface CodeProps {
  student: StudentRow;
  work: WorkView;
  code: NonNullable<WorkView["code"]>;
  marked: ReportView["marked"];
  comments: CommentView[];
}

export function Code({ student, work: { exercise, attempt }, code, marked, comments }: CodeProps): VNode {
  const { save } = useDesk();
  const { file, linesHtml, cut } = code;
  const findings = marked.filter((one) => one.file === file);
  const [moved, setMoved] = useState<number>();
  const [writing, setWriting] = useState<{ line: number }>();
  const cursor = moved ?? findings[0]?.line ?? 1;
  const current = useKeptInView<HTMLDivElement>(cursor);

  const move = (by: number) => () => setMoved(Math.max(1, Math.min(linesHtml.length, cursor + by)));
  function open(line: number): void {
    setMoved(line);
    setWriting({ line });
  }
  // A new object each time, since a box that only its draft kept open must be drawn again too.
  const close = (line: number): void => setWriting((now) => (now && now.line !== line ? { ...now } : { line: 0 }));
  useKeys({ n: move(1), p: move(-1), N: move(5), P: move(-5), c: () => open(cursor) });

  const rows = linesHtml.map((html, i) => {
    const line = i + 1;
    const place = JSON.stringify([student.key, exercise, attempt, file, line]);
    const finding = findings.find((one) => one.line === line);
    const onSave = (text: string): Promise<boolean> =>
      save(
        { kind: "comment", text, students: [student.key], exercise, attempt, on: { file, line } },
        `comment on line ${line} for ${student.label}`,
      );
    return (
      <Fragment key={line}>
        <div
          class={`line${finding ? " marked" : ""}`}
          aria-current={line === cursor}
          ref={line === cursor && (moved || finding) ? current : undefined}
        >
          <button type="button" tabIndex={-1} aria-label={`Comment on line ${line}`} onClick={() => open(line)}>
            {line}
          </button>
          <Markup html={html} />
        </div>
        {finding && (
          <div class="remark checks">
            <p>
              <Prose text={finding.sentence} />
            </p>
          </div>
        )}
        {comments.map((comment) => comment.place?.line === line && <Comment key={comment.id} comment={comment} />)}
        {(writing?.line === line || drafts.has(place)) && (
          <CommentBox
            place={place}
            label={`Comment on line ${line}`}
            takesFocus={writing?.line === line && writing}
            onSave={onSave}
            onClose={() => close(line)}
          />
        )}
      </Fragment>
    );
  });
  return (
    <>
      <div class="listing">{rows}</div>
      <p class="dim">{cut} Click a line's number to comment on it.</p>
    </>
  );
}
