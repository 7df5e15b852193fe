import { transformSync } from "esbuild";

/** New names and a new layout, with no types or comments. */
const renamed = (source: string, minifySyntax = false): string =>
  transformSync(source, { loader: "ts", format: "esm", minifyIdentifiers: true, minifySyntax }).code;

function reordered(code: string): string {
  const parts = code.trimEnd().split(/\n(?=[^\s)\]}])/);
  const isFunction = (part: string): boolean => /^(?:function|(?:var|const) \S+ = \(.*\) =>)/.test(part);
  const functions = parts.filter(isFunction);
  return parts.map((part) => (isFunction(part) ? functions.pop() : part)).join("\n");
}

/** Adds a line of logging after every second statement, and a useless variable after every fourth. */
function padded(code: string): string {
  let count = 0;
  return code.replace(/^( +).*;\n(?! *else)/gm, (line, indent) => {
    count++;
    const log = count % 2 === 0 ? `${indent}console.log("reached", ${count});\n` : "";
    return line + log + (count % 4 === 0 ? `${indent}let spare${count} = 0;\n` : "");
  });
}

/** From the least effort to the most. */
export const DISGUISES: Record<string, (source: string) => string> = {
  "renamed and reformatted": (source) => renamed(source),
  "also reordered and padded": (source) => padded(reordered(renamed(source))),
  "also restructured by a minifier": (source) => padded(reordered(renamed(source, true))),
};
