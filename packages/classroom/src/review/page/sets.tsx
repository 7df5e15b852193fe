// The class by what its students have in common, and one such set, to act on all at once.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StudentRow, StudentSet } from "../views.ts";
import { CommentBox } from "./comments.tsx";
import { useDesk } from "./desk.ts";
import { go, linkTo, type Route, useKeys } from "./hooks.ts";
import { Prose, Standing, studentCount } from "./parts.tsx";
import { Rubric } from "./rubric.tsx";

const SETS_SHOWN = 8;

function SetList({ section, sets }: { section: string; sets: StudentSet[] }): VNode {
  const { students } = useDesk();
  const [isWhole, setWhole] = useState(false);
  return (
    <section>
      <h2>{section}</h2>
      {(isWhole ? sets : sets.slice(0, SETS_SHOWN)).map(({ id, exercise, title, students: own }) => (
        <a class="entry" key={id} href={linkTo({ set: id })}>
          <span>
            {exercise && section !== "Similar code" && <code class="dim">{exercise} </code>}
            <Prose text={title} />
          </span>
          <span class="standing">
            {own.length} <meter value={own.length} max={students.size} />
          </span>
        </a>
      ))}
      {!isWhole && sets.length > SETS_SHOWN && (
        <button type="button" class="more" onClick={() => setWhole(true)}>
          Show all {sets.length}
        </button>
      )}
    </section>
  );
}

/** Moves the focus along the page's entries, so that Enter opens one. */
function useEntryKeys(): void {
  const step = (by: number) => () => {
    const entries = [...document.querySelectorAll<HTMLElement>("main a.entry, main button.more")];
    entries[Math.max(0, entries.indexOf(document.activeElement as HTMLElement) + by)]?.focus();
  };
  useKeys({ j: step(1), k: step(-1) });
}

export function ClassHome(): VNode {
  const { sets, similar } = useDesk();
  useEntryKeys();
  const shown = sets.filter(({ students }) => students.length > 0);
  return (
    <main class="home">
      {[...new Set(shown.map(({ section }) => section))].map((section) => (
        <SetList key={section} section={section} sets={shown.filter((set) => set.section === section)} />
      ))}
      {!similar.data?.length && (
        <section>
          <h2>Similar code</h2>
          <p class="dim">{similar.error ?? (similar.data ? "None found." : "Comparing the class…")}</p>
        </section>
      )}
    </main>
  );
}

export const routeTo = ({ id, exercise }: StudentSet, { key }: StudentRow): Route => ({
  set: id,
  student: key,
  exercise,
});

export function SetPage({ set, members }: { set: StudentSet; members: StudentRow[] }): VNode {
  const { save } = useDesk();
  const [unticked, setUnticked] = useState(new Set<string>());
  const [onMarkedLine, setOnMarkedLine] = useState(true);
  const withWork = members.filter(({ latest }) => latest);
  const chosen = withWork.filter(({ key }) => !unticked.has(key));
  const { id, section, title, exercise, detail } = set;
  useKeys({
    j: () => members[0] && go(routeTo(set, members[0])),
    c: () => document.querySelector<HTMLElement>("textarea")?.focus(),
  });

  const toggle = (key: string): void =>
    setUnticked(new Set(unticked.has(key) ? [...unticked].filter((one) => one !== key) : [...unticked, key]));
  const toggleAll = (): void => setUnticked(new Set(unticked.size > 0 ? [] : withWork.map(({ key }) => key)));
  const comment = (text: string): Promise<boolean> => {
    const on = exercise && onMarkedLine ? "marked" : undefined;
    return save(
      { kind: "comment", text, students: chosen.map(({ key }) => key), exercise, on },
      `comment for ${studentCount(chosen.length)}`,
    );
  };
  return (
    <main>
      <p class="dim">
        {section}
        {exercise && (
          <>
            : <code>{exercise}</code>
          </>
        )}
      </p>
      <h1>
        <Prose text={title} />
      </h1>
      {detail && <pre class="detail">{detail}</pre>}
      <div class="work many">
        <div>
          <label class="member">
            <input type="checkbox" checked={unticked.size === 0} onChange={toggleAll} />
            <b>
              {chosen.length} of {studentCount(members.length)} chosen
            </b>
          </label>
          {members.map((student) => (
            <div class="member" key={student.key}>
              <input
                type="checkbox"
                aria-label={`Choose ${student.label}`}
                disabled={!student.latest}
                checked={!!student.latest && !unticked.has(student.key)}
                onChange={() => toggle(student.key)}
              />
              <a class="entry" href={linkTo(routeTo(set, student))}>
                <span>{student.label}</span> <Standing student={student} />
              </a>
            </div>
          ))}
        </div>
        <aside>
          <section class="card">
            <h2>Comment for {studentCount(chosen.length)}</h2>
            <CommentBox place={id} label="What each of them will read" onSave={comment}>
              {exercise && (
                <label class="choice">
                  <input type="checkbox" checked={onMarkedLine} onChange={() => setOnMarkedLine(!onMarkedLine)} /> On
                  each one's marked line, where there is one
                </label>
              )}
            </CommentBox>
          </section>
          <Rubric students={chosen.filter(({ hasNothingToMark }) => !hasNothingToMark)} many />
        </aside>
      </div>
    </main>
  );
}
