// The bar at the top: the gradebook's state, the search for a student, and the list of keys.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useDesk } from "./desk.ts";
import { go, linkTo, request, useKeys } from "./hooks.ts";

const KEYS = [
  ["j k", "Next or previous student"],
  ["l h", "Next or previous exercise"],
  ["a", "The attempt before"],
  ["n p", "Next or previous line. With Shift, five lines"],
  ["c", "Comment on the line, or for the whole group"],
  ["C", "Comment on the whole work"],
  ["0–9 m", "Type a mark. Enter saves it and goes to the next"],
  ["u", "Undo the last save"],
  ["g", "Up: to the group, and then to the class"],
  ["/", "Find a student"],
  ["Esc", "Leave a field"],
];

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const FOUND_SHOWN = 8;

function Search(): VNode {
  const { students } = useDesk();
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => field.current?.focus() });
  const words = folded(text).split(/\s+/).filter(Boolean);
  const found =
    words.length > 0
      ? [...students.values()].filter(({ label }) => words.every((word) => folded(label).includes(word)))
      : [];
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Enter" && found[0]) go({ student: found[0].key });
    else if (key !== "Escape") return;
    setText("");
    field.current?.blur();
  }
  return (
    <div class="search">
      <input
        ref={field}
        type="search"
        placeholder="Find a student"
        aria-label="Find a student"
        value={text}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {words.length > 0 && (
        <div class="card found">
          {found.slice(0, FOUND_SHOWN).map(({ key, label }) => (
            <a class="entry" key={key} href={linkTo({ student: key })} onClick={() => setText("")}>
              {label}
            </a>
          ))}
          {found.length === 0 && <p class="dim">Nobody.</p>}
          {found.length > FOUND_SHOWN && <p class="dim">And {found.length - FOUND_SHOWN} more.</p>}
        </div>
      )}
    </div>
  );
}

function GradebookBanner(): VNode | null {
  const { kind, message } = useDesk().pulse.gradebook;
  const [isRegrading, setRegrading] = useState(false);
  function regrade(): void {
    setRegrading(true);
    void request("regrade", { method: "POST" }).finally(() => setRegrading(false));
  }
  return message === undefined ? null : (
    <p class="note banner">
      Your comments and marks are saved, but are not in the gradebook yet. {message}{" "}
      {kind === "checks-changed" && (
        <button type="button" disabled={isRegrading} onClick={regrade}>
          {isRegrading ? "Regrading…" : "Regrade with today's checks"}
        </button>
      )}
    </p>
  );
}

export function Bar(): VNode {
  const { title, pulse } = useDesk();
  useKeys({ "?": () => document.getElementById("keys")?.togglePopover() });
  return (
    <>
      <header>
        <a class="title" href={linkTo({})}>
          {title}
        </a>
        <small class="dim state">
          {
            { current: "The gradebook is up to date", updating: "Updating the gradebook…" }[
              pulse.gradebook.kind as string
            ]
          }
        </small>
        <Search />
        <button type="button" class="keys-only" popovertarget="keys">
          Keys <kbd>?</kbd>
        </button>
      </header>
      <div id="keys" class="card" popover="auto">
        <table>
          {KEYS.map(([keys, action]) => (
            <tr key={keys}>
              <td>
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </td>
              <td>{action}</td>
            </tr>
          ))}
        </table>
      </div>
      <GradebookBanner />
    </>
  );
}
