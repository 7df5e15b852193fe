// Data files as modules, in the forms that Vite gives them. They are the course's, so they are not searched or metered.
import { givingRequire } from "./render.ts";

/** At the end of an import, this asks for the file's text. */
export const RAW = "?raw";

/** A table with more keys than this is not imported by name. */
const MOST_NAMES = 1000;

export const isParsed = (path: string): boolean => path.endsWith(".json");

/** The module for `path`, which may end in `RAW`. The default export is the parsed JSON, or else the text. */
export function dataModule(path: string, text: string): string {
  const quoted = JSON.stringify(text);
  const keys = isParsed(path) && /^\s*\{/.test(text) ? Object.keys(JSON.parse(text)) : [];
  const names = keys.length > MOST_NAMES ? [] : keys.filter((key) => /^[\w$]+$/.test(key) && key !== "default");
  return [
    `const data = ${isParsed(path) ? `JSON.parse(${quoted})` : quoted};`,
    "export default data;",
    givingRequire("data"),
    ...names.map((name, i) => `const field${i} = data["${name}"]; export { field${i} as "${name}" };`),
  ].join("\n");
}
