// The fields in which staff give rubric marks, to one student or to many.
import type { RubricItem } from "@vecgrade/harness";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { StudentRow } from "../views.ts";
import { useDesk } from "./desk.ts";
import { useKeys } from "./hooks.ts";
import { studentCount } from "./parts.tsx";

interface FieldProps {
  item: RubricItem;
  /** Null for no mark, or for several students. */
  value: number | null;
  /** `seen` is the value that was shown when typing began. */
  onSave(score: number | null, seen: number | null): Promise<boolean>;
  /** For one student, leaving the field saves too. */
  savesOnLeaving: boolean;
}

const fields = (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>(".rubric .score")];

function MarkField({ item: { title, points, levels = [] }, value, onSave, savesOnLeaving }: FieldProps): VNode {
  const [typed, setTyped] = useState<{ text: string; seen: number | null; isSent?: boolean }>();
  const shown = useRef(value);
  // What was sent stays in the field until the server's own value arrives.
  if (shown.current !== value && typed?.isSent) setTyped(undefined);
  shown.current = value;
  const text = typed?.text.trim().replace(",", ".") ?? `${value ?? ""}`;
  const isValid = /^(?:\d+\.?\d*|\.\d+|)$/.test(text) && Number(text) <= points;

  async function send(): Promise<void> {
    if (!isValid || typed?.isSent || (text === "" && value === null)) return;
    const [score, seen] = [text === "" ? null : Number(text), typed ? typed.seen : value];
    setTyped({ text, seen, isSent: true });
    const isSaved = await onSave(score, seen);
    if (!isSaved || !savesOnLeaving || score === shown.current) setTyped(undefined);
  }
  function onKeyDown({ key, currentTarget }: { key: string; currentTarget: HTMLInputElement }): void {
    if (key === "Escape") setTyped(undefined);
    if (key === "Enter" && isValid) void send();
    else if (key !== "Escape") return;
    const next = key === "Enter" ? fields()[fields().indexOf(currentTarget) + 1] : undefined;
    // After the field has been drawn again, so that leaving it saves nothing more.
    queueMicrotask(() => (next ? next.focus() : currentTarget.blur()));
  }
  return (
    <div class="criterion">
      <label>
        <span>{title}</span>
        <input
          class="score"
          inputMode="decimal"
          autocomplete="off"
          value={typed?.text ?? value ?? ""}
          aria-invalid={!isValid}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) =>
            setTyped({ text: currentTarget.value, seen: typed && !typed.isSent ? typed.seen : value })
          }
          onKeyDown={onKeyDown}
          onBlur={() => typed && savesOnLeaving && send()}
        />
        <span class="dim">of {points}</span>
      </label>
      {!isValid && <p class="bad">Not saved. Give a number from 0 to {points}.</p>}
      {levels.map((level) => (
        <button
          type="button"
          class="level"
          key={level.points}
          aria-pressed={level.points === value}
          onClick={() => onSave(level.points, value)}
        >
          <b>{level.points}</b> {level.text}
        </button>
      ))}
    </div>
  );
}

/** With `many`, those who have a mark keep it unless staff say otherwise. */
export function Rubric({ students, many = false }: { students: StudentRow[]; many?: boolean }): VNode | null {
  const { rubric, marking, save } = useDesk();
  const [replaces, setReplaces] = useState(false);
  const focusNext = (): void => (fields().find(({ value }) => value === "") ?? fields()[0])?.focus();
  useKeys(Object.fromEntries([..."m0123456789"].map((key) => [key, focusNext])));
  if (rubric.length === 0) return null;

  const scoreOf = ({ key }: StudentRow, at: number): number | null => marking.get(key)?.scores[at] ?? null;
  const markedCount = students.filter((student) => rubric.some((_, at) => scoreOf(student, at) !== null)).length;
  function give(at: number, score: number | null, seen: number | null): Promise<boolean> {
    const some = students.filter((student) => !many || replaces || scoreOf(student, at) === null);
    const targets = some.map((one) => ({
      key: one.key,
      latest: one.latest ?? "",
      seen: many ? scoreOf(one, at) : seen,
    }));
    const what = `${rubric[at].title} ${score ?? "removed"} for ${many ? studentCount(some.length) : students[0].label}`;
    return save({ kind: "mark", item: rubric[at].id, score, students: targets }, what);
  }
  return (
    <section class="rubric card">
      <h2>{many ? `Mark ${studentCount(students.length)}` : "Rubric"}</h2>
      {rubric.map((item, at) => (
        <MarkField
          key={item.id}
          item={item}
          value={many ? null : scoreOf(students[0], at)}
          savesOnLeaving={!many}
          onSave={(score, seen) => give(at, score, seen)}
        />
      ))}
      {many && <p class="dim">Type a mark and press Enter.</p>}
      {many && markedCount > 0 && (
        <label class="choice">
          <input type="checkbox" checked={replaces} onChange={() => setReplaces(!replaces)} /> Replace marks that are
          there ({studentCount(markedCount)})
        </label>
      )}
    </section>
  );
}
