import type { Entry } from "./entry.ts";
import { answerLanguage, importName, namesMentioned } from "./names.ts";

/**
 * Out of more source files than can be read, reads the answers to the exercises `ids` and whatever they may import.
 * `read` gives the code of some entries. Returns the entries that were not needed.
 */
export async function readNeeded(
  sources: Entry[],
  ids: string[],
  read: (entries: Entry[]) => Promise<string[]>,
): Promise<Entry[]> {
  let next: Entry[] = [];
  const waiting = new Map<string, Entry[]>();
  for (const entry of sources) {
    const name = importName(entry.path);
    if (ids.some((id) => answerLanguage(entry.path, id))) next.push(entry);
    else if (!waiting.get(name)?.push(entry)) waiting.set(name, [entry]);
  }
  while (next.length > 0) {
    const names = new Set((await read(next)).flatMap(namesMentioned));
    next = [...names].flatMap((name) => waiting.get(name) ?? []);
    for (const name of names) waiting.delete(name);
  }
  return [...waiting.values()].flat();
}
