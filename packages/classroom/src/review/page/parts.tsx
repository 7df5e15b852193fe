// Small pieces that several views draw.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudentRow } from "../views.ts";
import { useDesk } from "./desk.ts";

export const studentCount = (count: number): string => `${count.toLocaleString("en")} student${count === 1 ? "" : "s"}`;

/** A sentence in which backticks mark code. */
export const Prose = ({ text }: { text: string }): VNode => (
  <>{text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? <code key={part}>{part}</code> : part))}</>
);

/** Markup from the server, which has escaped all of the student's text in it. */
export const Markup = ({ html }: { html: string }): VNode => (
  <span class="markup" dangerouslySetInnerHTML={{ __html: html }} />
);

/** A student's total, or why there is none, and whether staff have commented. */
export function Standing({ student: { key, total, status } }: { student: StudentRow }): VNode {
  const { marking, outOf } = useDesk();
  const comments = marking.get(key)?.comments ?? 0;
  const words =
    status === "needs-marking" ? "to mark" : status === "needs-decision" ? "to decide" : status.replace("-", " ");
  return (
    <span class="standing">
      {comments > 0 && (
        <span class="badge" role="img" title="Comments" aria-label={`Comments: ${comments}`}>
          {comments}
        </span>
      )}{" "}
      {total === undefined ? words : `${total}/${outOf}`}
    </span>
  );
}

/** A ref for the element that should stay in view, as the keyboard moves `position`. */
export function useKeptInView<T extends HTMLElement>(position: unknown): { current: T | null } {
  const element = useRef<T>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [position]);
  return element;
}
