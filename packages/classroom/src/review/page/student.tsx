// One student: their code, the report in full, the rubric, their attempts and the work that is like theirs.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CommentView, ReportView, StudentRow, WorkView } from "../views.ts";
import { Code } from "./code.tsx";
import { Comment, CommentBox, useWithDrafts } from "./comments.tsx";
import { useDesk } from "./desk.ts";
import { go, linkTo, type Route, urlOf, useFetched, useKeys } from "./hooks.ts";
import { Markup } from "./parts.tsx";
import { Rubric } from "./rubric.tsx";

const STATUS_COLOURS: Record<string, string> = {
  passed: "good",
  partial: "warn",
  failed: "bad",
  "grader-error": "warn",
};

/** The choice of exercise, attempt and file. */
function Choosers({ route: { set, student }, work }: { route: Route; work: WorkView }): VNode {
  const { exercises, exercise, attempts, attempt, files, code } = work;
  const here = { set, student, exercise };
  const after = <T extends { id: string }>(all: T[], id: string, by: number): string =>
    all.at((all.findIndex((one) => one.id === id) + by) % all.length)?.id ?? id;
  useKeys({
    h: () => go({ ...here, exercise: after(exercises, exercise, -1) }),
    l: () => go({ ...here, exercise: after(exercises, exercise, 1) }),
    a: () => go({ ...here, attempt: after(attempts, attempt, -1) }),
  });
  return (
    <>
      <nav class="tabs" aria-label="Exercises">
        {exercises.map(({ id, status, points }) => (
          <a key={id} href={linkTo({ ...here, exercise: id })} aria-current={id === exercise}>
            {id} <small class={STATUS_COLOURS[status] ?? "dim"}>{points}</small>
          </a>
        ))}
      </nav>
      <div class="actions">
        <select
          aria-label="File"
          value={code?.file ?? ""}
          onChange={({ currentTarget }) => go({ ...here, attempt, file: currentTarget.value })}
        >
          {!code && <option value="">{files.length > 0 ? "Choose a file" : "No files"}</option>}
          {files.map((file) => (
            <option key={file} value={file}>
              {file}
            </option>
          ))}
        </select>
        <select
          aria-label="Attempt"
          value={attempt}
          onChange={({ currentTarget }) => go({ ...here, attempt: currentTarget.value })}
        >
          {attempts.map(({ id, label, counts }) => (
            <option key={id} value={id}>
              {label}
              {counts && attempts.length > 1 && " (counts)"}
            </option>
          ))}
        </select>
        {attempts.some((one) => one.id === attempt && !one.counts) && <b class="warn">This attempt does not count.</b>}
      </div>
    </>
  );
}

const MATCHES_SHOWN = 4;

function SimilarList({ route: { set, student = "" } }: { route: Route }): VNode {
  const { similar, students } = useDesk();
  const [isWhole, setWhole] = useState(false);
  const links = (similar.data ?? []).flatMap(({ students: teams, exercises }) => {
    const others = teams.filter((team) => !team.includes(student));
    return others.length === teams.length
      ? []
      : others.flatMap(([beside]) => exercises.map((match) => ({ beside, ...match })));
  });
  return (
    <section class="card">
      <h2>Similar code</h2>
      {(isWhole ? links : links.slice(0, MATCHES_SHOWN)).map(({ beside, id, percent }) => (
        <a class="entry" key={beside + id} href={linkTo({ set, student, exercise: id, beside })}>
          <span>{students.get(beside)?.label}</span>{" "}
          <span class="standing">
            {id} {percent}%
          </span>
        </a>
      ))}
      {!isWhole && links.length > MATCHES_SHOWN && (
        <button type="button" class="more" onClick={() => setWhole(true)}>
          Show all {links.length}
        </button>
      )}
      {links.length === 0 && (
        <p class="dim">{similar.error ?? (similar.data ? "None found." : "Comparing the class…")}</p>
      )}
    </section>
  );
}

function Sides({ route: { set, student, exercise, beside } }: { route: Route }): VNode {
  const { data, error } = useFetched<string>(urlOf("sides", { student, exercise, beside }));
  return (
    <>
      <p>
        <a href={linkTo({ set, student, exercise })}>Back to their work</a>. A match is evidence for a person to read,
        not a finding.
      </p>
      {data ? <Markup html={data} /> : <p class="dim">{error ?? "Comparing the class…"}</p>}
    </>
  );
}

function whereMade({ exercise, place, attempt }: CommentView, { set, student }: Route, work?: WorkView): VNode {
  const number =
    work && work.attempts.length > 1 ? `, attempt ${work.attempts.findIndex(({ id }) => id === attempt) + 1}` : "";
  const subject = (place ? `${place.file}, line ${place.line}` : (exercise ?? "The whole work")) + number;
  return (
    <small>
      {exercise ? (
        <a href={linkTo({ set, student, exercise, attempt, file: place?.file })}>{subject}</a>
      ) : (
        <span class="dim">{subject}</span>
      )}
    </small>
  );
}

export function StudentWork({ route, student }: { route: Route; student: StudentRow }): VNode {
  const { pulse, save } = useDesk();
  const { key, label, latest } = student;
  // A batch must not take the code away in the middle of a comment on it.
  const edition = useRef(pulse.edition);
  if (!document.activeElement?.matches("textarea")) edition.current = pulse.edition;
  const { data: work, error } = useFetched<WorkView>(
    urlOf("work", { student: key, exercise: route.exercise, attempt: route.attempt, file: route.file }),
    edition.current,
  );
  const comments = useWithDrafts(
    useFetched<CommentView[]>(urlOf("comments", { student: key }), pulse.revision).data ?? [],
  );
  const inspecting = work?.isWorthInspecting
    ? urlOf("inspect", { student: key, exercise: work.exercise, attempt: work.attempt })
    : undefined;
  const inspected = useFetched<ReportView>(inspecting, work?.reportHtml);
  const toGeneralComment = () =>
    document.querySelector<HTMLElement>(".general > .composer:last-child textarea")?.focus();
  // With no line to comment on, `c` must still lead to a field, or the words after it would act as keys.
  useKeys({ C: toGeneralComment, c: work?.code ? undefined : toGeneralComment });
  // A student's page folds the later failures away, and the hidden ones are among those.
  useLayoutEffect(() => {
    for (const failure of document.querySelectorAll<HTMLDetailsElement>(".report details:has(.mark.bad)"))
      failure.open = true;
  }, [inspected.data?.reportHtml]);
  if (route.beside) return <Sides route={route} />;

  const [report, code] = [inspected.data ?? work, work?.code];
  const isInCode = ({ exercise, place, attempt }: CommentView): boolean =>
    !!code &&
    exercise === work?.exercise &&
    place?.file === code.file &&
    code.sameIn.includes(attempt) &&
    place.line <= code.linesHtml.length;
  const caveat = inspected.error ? `The hidden checks cannot be shown in full. ${inspected.error}` : report?.caveat;
  return (
    <div class="work">
      <div>
        {error && <p class="note">{error}</p>}
        {work?.concerns.map((note) => (
          <p class="note" key={note}>
            {note}
          </p>
        ))}
        {work && <Choosers route={route} work={work} />}
        {work && code && (
          <Code
            key={`${work.exercise} ${work.attempt} ${code.file}`}
            student={student}
            work={work}
            code={code}
            marked={report?.marked ?? []}
            comments={comments.filter(isInCode)}
          />
        )}
      </div>
      <aside>
        <Rubric students={[student]} />
        <section class="card general">
          <h2>Comments</h2>
          {work && work.teammates.length > 0 && (
            <p class="dim">Marks and comments also go to {work.teammates.join(", ")}.</p>
          )}
          {work &&
            comments.map(
              (one) => !isInCode(one) && <Comment key={one.id} comment={one} where={whereMade(one, route, work)} />,
            )}
          <CommentBox
            place={JSON.stringify([key])}
            label="Comment on the whole work"
            onSave={(text) => save({ kind: "comment", text, students: [key], attempt: latest }, `comment for ${label}`)}
          />
        </section>
        {work?.notes.map((note) => (
          <p class="dim" key={note}>
            {note}
          </p>
        ))}
        <SimilarList route={route} />
        <p>
          <a href={urlOf("feedback", { student: key })} target="_blank" rel="noreferrer">
            The page that this student gets
          </a>
        </p>
      </aside>
      <div class="report" aria-busy={!!inspecting && !inspected.data && !inspected.error}>
        {caveat && <p class="note">{caveat}</p>}
        <Markup html={report?.reportHtml ?? ""} />
      </div>
    </div>
  );
}
