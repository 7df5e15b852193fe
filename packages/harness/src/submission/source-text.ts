import { type Entry, Unreadable } from "./entry.ts";
import { LIMITS, megabytes } from "./limits.ts";

const decoder = new TextDecoder();

/** How UTF-16 begins when it is read as UTF-8, with its byte order mark or without. */
const UTF16 = /^(?:\ufffd\ufffd|.?\0)/s;

/** A source file's text, the same whatever its line ends and with no byte order mark. */
export async function sourceText(entry: Entry): Promise<string> {
  if (entry.size > LIMITS.fileBytes) {
    throw new Unreadable(`is larger than ${megabytes(LIMITS.fileBytes)}, which is the limit for one source file.`);
  }
  const text = decoder.decode(await entry.read());
  if (UTF16.test(text)) throw new Unreadable("is saved as UTF-16, or is not text. Save it as UTF-8.");
  return text.replace(/\r\n?/g, "\n");
}
