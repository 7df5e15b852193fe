// The review page's frame: the notices, the list of students, and the choice of view.
import { render, type VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { StudentRow, StudentSet } from "../views.ts";
import { Bar } from "./bar.tsx";
import { DeskContext, type Notice, useDesk, useOpenDesk } from "./desk.ts";
import { go, linkTo, type Route, useKeys, useRoute } from "./hooks.ts";
import { Prose, Standing, useKeptInView } from "./parts.tsx";
import { ClassHome, routeTo, SetPage } from "./sets.tsx";
import { StudentWork } from "./student.tsx";

/** Those who were in a set when it was opened stay in it, so that marking a student does not move the list. */
function useMembers(set: StudentSet | undefined): StudentRow[] {
  const { students } = useDesk();
  const seen = useMemo(() => new Set<string>(), [set?.id]);
  for (const key of set?.students ?? []) seen.add(key);
  return useMemo(() => [...seen].flatMap((key) => students.get(key) ?? []), [seen, seen.size, students]);
}

/** Only those around the current one, since drawing thousands again would slow every move. */
const NEIGHBOURS = 60;

function StudentPage({ route, set, members }: { route: Route; set: StudentSet; members: StudentRow[] }): VNode {
  const student = useDesk().students.get(route.student ?? "");
  const at = members.findIndex(({ key }) => key === route.student);
  const current = useKeptInView<HTMLAnchorElement>(at);
  const routeOf = (one: StudentRow): Route => ({ ...routeTo(set, one), exercise: route.exercise ?? set.exercise });
  const [before, after] = [members[at - 1], members[at + 1]].map((one) => one && routeOf(one));
  useKeys({ j: () => after && go(after), k: () => before && go(before) });
  return (
    <div class="split">
      <nav class="members" aria-label="Students">
        {members.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS).map((one) => (
          <a
            class="entry"
            key={one.key}
            href={linkTo(routeOf(one))}
            aria-current={one === student}
            ref={one === student ? current : undefined}
          >
            <span>{one.label}</span> <Standing student={one} />
          </a>
        ))}
        {members.length > NEIGHBOURS && (
          <a class="entry dim" href={linkTo({ set: set.id })}>
            All {members.length}…
          </a>
        )}
      </nav>
      <main>
        <p class="crumb">
          <a href={linkTo({ set: set.id })}>
            <Prose text={set.title} />
          </a>
        </p>
        <div class="heading">
          <h1>
            {student?.label ?? "There is no such student."} {student && <Standing student={student} />}
          </h1>
          <div class="actions">
            <button type="button" aria-label="Previous student" disabled={!before} onClick={() => go(before)}>
              ←
            </button>
            <span class="dim">
              {at + 1} of {members.length}
            </span>
            <button type="button" aria-label="Next student" disabled={!after} onClick={() => go(after)}>
              →
            </button>
          </div>
        </div>
        {student?.latest ? (
          <StudentWork key={student.key} route={route} student={student} />
        ) : (
          student && <p class="dim">They have handed in nothing.</p>
        )}
      </main>
    </div>
  );
}

function Frame(): VNode {
  const { title, sets, undo } = useDesk();
  const route = useRoute();
  const named = sets.find(({ id }) => id === route.set);
  const set = named ?? (route.student ? sets[0] : undefined);
  const members = useMembers(set);
  useEffect(() => {
    document.title = `Review: ${title}`;
  }, [title]);
  useLayoutEffect(() => void scrollTo(0, 0), [route.set, route.student]);
  useKeys({
    u: undo,
    g: () => go({ set: route.student && set?.id }),
  });
  return (
    <>
      <Bar />
      {!set ? (
        <ClassHome />
      ) : route.student ? (
        <StudentPage route={route} set={set} members={members} />
      ) : (
        <SetPage key={set.id} set={set} members={members} />
      )}
    </>
  );
}

const NOTICE_MS = 5000;

function App(): VNode {
  const [notices, setNotices] = useState<Notice[]>([]);
  const dismiss = (notice: Notice): void => setNotices((all) => all.filter((one) => one !== notice));
  // A failure stays until it is dismissed, however many saves follow it.
  const { data: desk, error } = useOpenDesk((notice) => {
    setNotices((all) => [...all.filter(({ isFailure, text }) => isFailure && text !== notice.text), notice]);
    if (!notice.isFailure) setTimeout(() => dismiss(notice), NOTICE_MS);
  });
  const frame = useMemo(() => <Frame />, []);
  return (
    <DeskContext.Provider value={desk}>
      {desk && frame}
      <div class="notices" role="status">
        {error && <p class="failure">{error}</p>}
        {notices.map((notice) => (
          <p key={notice.text} class={notice.isFailure ? "failure" : ""}>
            <span>{notice.text}</span>
            {notice.isFailure ? (
              <button type="button" class="notice-button" onClick={() => dismiss(notice)}>
                Dismiss
              </button>
            ) : (
              notice.text.startsWith("Saved") && (
                <button type="button" class="notice-button" onClick={desk?.undo}>
                  Undo
                </button>
              )
            )}
          </p>
        ))}
      </div>
    </DeskContext.Provider>
  );
}

render(<App />, document.body);
