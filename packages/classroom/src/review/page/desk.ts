// What every part of the page shares: the class, the marks as they are now, and the means to save.
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Edit } from "../edits.ts";
import type { ClassView, MarkingView, Pulse, SimilarWork, StudentRow, StudentSet } from "../views.ts";
import { type Fetched, request, useFetched } from "./hooks.ts";

export interface Notice {
  text: string;
  isFailure?: boolean;
}

export interface Desk extends Omit<ClassView, "students"> {
  students: Map<string, StudentRow>;
  marking: Map<string, MarkingView["students"][number][1]>;
  usualComments: string[];
  similar: Fetched<SimilarWork[]>;
  pulse: Pulse;
  /** Resolves to whether it is on the disk. `what` names it in the notice. */
  save(edit: Edit, what: string): Promise<boolean>;
  undo(): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);
export const useDesk = (): Desk => useContext(DeskContext) as Desk;

/** Comments that are being written, by their place. They outlast a move to another student. */
export const drafts = new Map<string, string>();

const PULSE_MS = 1000;

/** Tabs ask in turn, since a browser allows only six open connections to a server and each would hold one. */
function usePulse(): [Fetched<Pulse>, () => void] {
  const [beat, setBeat] = useState(0);
  const refresh = (): void => setBeat((count) => count + 1);
  const pulse = useFetched<Pulse>("pulse", beat);
  useEffect(() => {
    const timer = setTimeout(refresh, PULSE_MS);
    return () => clearTimeout(timer);
  }, [pulse]);
  useEffect(() => addEventListener("focus", refresh), []);
  return [pulse, refresh];
}

function useSaving(refresh: () => void, notify: (notice: Notice) => void): Pick<Desk, "save" | "undo"> {
  const { current: saves } = useRef({ last: Promise.resolve(true), open: 0, done: [] as [id: string, what: string][] });
  useEffect(() => {
    addEventListener("beforeunload", (event) => {
      if (saves.open > 0 || [...drafts.values()].some(Boolean)) event.preventDefault();
    });
  }, []);
  /** One at a time, so that they are stored in the order in which they were made. */
  function inTurn(send: () => Promise<string>, failure: string): Promise<boolean> {
    saves.open++;
    saves.last = saves.last.then(async () => {
      const notice = await send().then(
        (text): Notice => ({ text }),
        ({ message }): Notice => ({ text: `${failure} ${message}`, isFailure: true }),
      );
      saves.open--;
      notify(notice);
      refresh();
      return !notice.isFailure;
    });
    return saves.last;
  }
  return {
    save: (edit, what) =>
      inTurn(async () => {
        const { undo } = await request<{ undo: string }>("edit", { method: "POST", body: JSON.stringify(edit) });
        saves.done.push([undo, what]);
        return `Saved: ${what}.`;
      }, `Not saved: ${what}.`),
    undo: () =>
      inTurn(async () => {
        const [id, what] = saves.done.pop() ?? ["none"];
        await request(`undo/${id}`, { method: "POST" });
        return `Undone: ${what}.`;
      }, "Not undone."),
  };
}

/** The sets that change as staff mark, and those that come from comparing the class's code. */
function liveSets({ rubric, students }: ClassView, marking: Desk["marking"], similar: SimilarWork[]): StudentSet[] {
  const keysOf = (fits: (student: StudentRow) => unknown): string[] => students.filter(fits).map(({ key }) => key);
  const isUnmarked = ({ key, unmarked }: StudentRow): boolean =>
    rubric.some(({ id }, i) => unmarked.includes(id) && (marking.get(key)?.scores[i] ?? null) === null);
  const labels = new Map(students.map(({ key, label }) => [key, label]));
  const section = "Students";
  return [
    ...(rubric.length > 0 ? [{ id: "unmarked", section, title: "Not marked yet", students: keysOf(isUnmarked) }] : []),
    { id: "commented", section, title: "With comments", students: keysOf(({ key }) => marking.get(key)?.comments) },
    ...similar.map(({ students: teams, exercises }) => {
      const keys = teams.flat();
      const names =
        keys.length > 3
          ? `${labels.get(keys[0])} and ${keys.length - 1} others`
          : keys.map((key) => labels.get(key)).join(", ");
      const title = `${names}: ${exercises.map(({ id, percent }) => `${id} ${percent}%`).join(", ")}`;
      return {
        id: `similar ${keys[0]} ${keys[1]} ${keys.length}`,
        section: "Similar code",
        title,
        exercise: exercises[0].id,
        students: keys,
      };
    }),
  ];
}

export function useOpenDesk(notify: (notice: Notice) => void): Fetched<Desk> {
  const [{ data: pulse, error: lost }, refresh] = usePulse();
  const saving = useSaving(refresh, notify);
  const whole = useFetched<ClassView>(pulse && "class", pulse?.edition);
  const marked = useFetched<MarkingView>(pulse && "marking", `${pulse?.edition} ${pulse?.revision}`);
  const similar = useFetched<SimilarWork[]>(whole.data && "similar", pulse?.edition);
  const shown = useMemo(() => {
    if (!whole.data || !marked.data) return undefined;
    const marking = new Map(marked.data.students);
    const students = new Map(whole.data.students.map((student) => [student.key, student]));
    const sets = [...whole.data.sets, ...liveSets(whole.data, marking, similar.data ?? [])];
    return { ...whole.data, students, marking, sets, usualComments: marked.data.usualComments, similar };
  }, [whole, marked, similar.data, similar.error]);
  const data = useMemo(() => shown && pulse && { ...shown, ...saving, pulse }, [shown, JSON.stringify(pulse)]);
  return { data, error: lost ?? whole.error ?? marked.error };
}
