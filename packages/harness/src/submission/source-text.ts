import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Entry, Unreadable } from "./entry.ts";
import { LIMITS, megabytes } from "./limits.ts";

/** A source file's text, the same whatever its line ends and with no byte order mark. */
export async function sourceText(entry: Entry): Promise<string> {
  if (entry.size > LIMITS.fileBytes) {
    throw new Unreadable(`is larger than ${megabytes(LIMITS.fileBytes)}, which is the limit for one source file.`);
  }
  const text = legacyHookDecode(await entry.read());
  if (text.slice(0, 4).includes("\0")) {
    throw new Unreadable("is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.");
  }
  return text.replace(/\r\n?/g, "\n");
}
