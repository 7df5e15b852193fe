// Writing a comment, and a comment as it stands.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CommentView } from "../views.ts";
import { drafts, useDesk } from "./desk.ts";
import { Prose } from "./parts.tsx";

interface BoxProps {
  /** Where its draft is kept. */
  place: string;
  label: string;
  first?: string;
  /** It takes the focus each time that this becomes another truthy value. */
  takesFocus?: unknown;
  onSave(text: string): Promise<boolean>;
  onClose?(): void;
  children?: ComponentChildren;
}

const SUGGESTIONS = 3;

export function CommentBox({ place, label, first = "", takesFocus, onSave, onClose, children }: BoxProps): VNode {
  const { usualComments } = useDesk();
  const [text, setText] = useState(drafts.get(place) ?? first);
  const box = useRef<HTMLTextAreaElement>(null);
  const isSending = useRef(false);
  useLayoutEffect(() => void (takesFocus && box.current?.focus()), [takesFocus]);

  function write(next: string): void {
    drafts.set(place, next);
    setText(next);
    box.current?.focus();
  }
  function close(): void {
    drafts.delete(place);
    setText("");
    box.current?.blur();
    onClose?.();
  }
  async function send(): Promise<void> {
    if (!text.trim() || isSending.current) return;
    isSending.current = true;
    // The keys are free at once, and the text stays until it is known to be stored.
    box.current?.blur();
    if (await onSave(text)) close();
    isSending.current = false;
  }
  const sought = text.trim().toLowerCase();
  const fitting =
    sought.length > 1 && text !== first
      ? usualComments.filter((one) => one !== text && one.toLowerCase().includes(sought))
      : [];
  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Escape") text && text !== first ? box.current?.blur() : close();
    else if (event.key === "Enter" && !event.shiftKey) void send();
    else if (event.key === "Tab" && !event.shiftKey && fitting.length > 0) write(fitting[0]);
    else return;
    event.preventDefault();
  }
  return (
    <div class="composer">
      <textarea
        ref={box}
        rows={2}
        aria-label={label}
        placeholder={label}
        value={text}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
      {fitting.slice(0, SUGGESTIONS).map((one, i) => (
        <button type="button" class="level" key={one} onClick={() => write(one)}>
          {i === 0 && <kbd>Tab</kbd>} {one}
        </button>
      ))}
      {children}
      {(text || onClose) && (
        <div class="actions">
          <button type="button" class="primary" onClick={send}>
            Save
          </button>
          <button type="button" onClick={close}>
            Discard
          </button>
          <small class="dim keys-only">Enter saves. Shift+Enter starts a new line.</small>
        </div>
      )}
    </div>
  );
}

/** `where` is given when the comment is not drawn under its own line. */
export function Comment({ comment, where }: { comment: CommentView; where?: ComponentChildren }): VNode {
  const { save } = useDesk();
  const { id, text, copies } = comment;
  const [isOpen, setOpen] = useState(drafts.has(id));
  const [everywhere, setEverywhere] = useState(false);
  const reword = (next: string, all: boolean): Promise<boolean> =>
    save(
      { kind: "reword", comment, text: next, everywhere: all },
      `${next ? "edit" : "removal"} of ${all ? `${copies} comments` : "a comment"}`,
    );
  if (isOpen) {
    return (
      <CommentBox
        place={id}
        label="Edit the comment"
        first={text}
        takesFocus
        onSave={(next) => reword(next, everywhere)}
        onClose={() => setOpen(false)}
      >
        {copies > 1 && (
          <label class="choice">
            <input type="checkbox" checked={everywhere} onChange={() => setEverywhere(!everywhere)} /> Change all{" "}
            {copies} copies
          </label>
        )}
      </CommentBox>
    );
  }
  return (
    <div class="remark staff">
      {where}
      <p>
        <Prose text={text} />
      </p>
      <div class="actions quiet">
        <button type="button" onClick={() => setOpen(true)}>
          Edit
        </button>
        <button type="button" onClick={() => reword("", false)}>
          Remove
        </button>
        {copies > 1 && (
          <button type="button" onClick={() => reword("", true)}>
            Remove all {copies} copies
          </button>
        )}
      </div>
    </div>
  );
}

/** A comment that is being edited here stays, even if another tab has removed or reworded it meanwhile. */
export function useWithDrafts(comments: CommentView[]): CommentView[] {
  const shown = useRef(comments);
  const gone = shown.current.filter(({ id }) => drafts.has(id) && !comments.some((one) => one.id === id));
  shown.current = [...comments, ...gone];
  return shown.current;
}
