/** A fault in the user's file or options, as opposed to one in this program. */
export class InputError extends Error {
  override name = "InputError";
}

const LONGEST_SHOWN = 60;
const MOST_LISTED = 8;

/** Text from the file with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The first few items, as messages show them. */
export function listed<Item>(items: Item[], show: (item: Item) => string | number = String): string {
  return items.slice(0, MOST_LISTED).map(show).join(", ") + (items.length > MOST_LISTED ? ", …" : "");
}

/** A cell or a name, as messages show it. */
export function quoted(text: string): string {
  return `"${printable(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text)}"`;
}
