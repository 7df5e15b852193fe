import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../digest.ts";
import { type State, stateFile } from "./state.ts";
import { replaceFiles } from "./write.ts";

/** Replaces the teacher's files and the state together. Returns the copies that it kept of edited spreadsheets. */
export function publish(out: string, outputs: Record<string, string>, state: State): string[] {
  const sheets = Object.entries(outputs).filter(([name]) => name.endsWith(".csv"));
  const written = Object.fromEntries(sheets.map(([name, text]) => [name, digest(text)]));

  const copies = sheets.flatMap(([name]): [string, Uint8Array][] => {
    const path = join(out, name);
    if (!existsSync(path)) return [];
    const bytes = readFileSync(path);
    const found = digest(bytes);
    if (found === state.written[name] || found === written[name]) return [];
    return [[path.replace(/\.csv$/, `.edited-${found.slice(0, 8)}.csv`), bytes]];
  });

  const files = Object.entries(outputs).map(([name, text]): [string, string] => [join(out, name), text]);
  replaceFiles(out, [...copies, ...files, stateFile(out, { ...state, written })], true);
  return copies.map(([path]) => path);
}
