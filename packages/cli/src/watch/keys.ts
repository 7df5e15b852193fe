// What each key does to the view.
import type { Key } from "node:readline";
import type { WatchPage, WatchView } from "@vecgrade/reports/student";

export type Action =
  | WatchPage["kind"]
  | "page-up"
  | "page-down"
  | "hint"
  | "trace"
  | "next"
  | "list"
  | "quit"
  | "up"
  | "down"
  | "choose"
  | "back";

const PLAIN: Record<string, Action> = {
  h: "hint",
  t: "trace",
  r: "lesson",
  d: "demo",
  s: "scratch",
  n: "next",
  l: "list",
  q: "quit",
  up: "up",
  k: "up",
  down: "down",
  j: "down",
  pageup: "page-up",
  pagedown: "page-down",
  space: "page-down",
  return: "choose",
  enter: "choose",
  escape: "back",
};

/** In raw mode Ctrl-C is a key like any other, and raises no signal. */
const WITH_CONTROL: Record<string, Action> = { c: "quit", d: "quit" };

export const actionOf = ({ name = "", ctrl }: Key): Action | undefined => (ctrl ? WITH_CONTROL : PLAIN)[name];

/** The view of another exercise, with nothing left over from the last. */
export const focusOn = ({ course, exercises }: WatchView, current: string): WatchView => ({
  course,
  exercises,
  current,
  scroll: 0,
});

/** The next exercise that has not passed, going round to the start. */
function nextToDo({ exercises, current }: WatchView): string | undefined {
  const after = exercises.findIndex(({ id }) => id === current) + 1;
  const round = [...exercises.slice(after), ...exercises.slice(0, after)];
  return round.find(({ report }) => report?.status !== "passed")?.id;
}

/** The view after a key that only moves about. */
export function navigate(view: WatchView, action: Action, pageRows: number): WatchView {
  const { exercises, current, cursor } = view;
  const step = (action.endsWith("up") ? -1 : 1) * (action.startsWith("page") ? pageRows : 1);
  switch (action) {
    case "next": {
      const next = nextToDo(view) ?? current;
      return next === undefined || next === current ? { ...view, cursor: undefined } : focusOn(view, next);
    }
    case "trace":
      return { ...view, tracing: !view.tracing, page: undefined, cursor: undefined, scroll: 0 };
    case "list": {
      const here = exercises.findIndex(({ id }) => id === current);
      return { ...view, cursor: cursor === undefined ? Math.max(0, here) : undefined };
    }
    case "up":
    case "down":
    case "page-up":
    case "page-down":
      if (cursor === undefined) return { ...view, scroll: Math.max(0, view.scroll + step) };
      return { ...view, cursor: Math.min(Math.max(0, cursor + step), exercises.length - 1) };
    case "choose":
      return cursor === undefined ? view : focusOn(view, exercises[cursor].id);
    default:
      return cursor === undefined && view.page
        ? { ...view, page: undefined, scroll: 0 }
        : { ...view, cursor: undefined };
  }
}

/** Where to begin: the first exercise that has not passed, as soon as that is known. */
export function openingExercise(exercises: WatchView["exercises"]): string | undefined {
  const first = exercises.find(({ report }) => report?.status !== "passed") ?? exercises.at(-1);
  return first?.report && first.id;
}
