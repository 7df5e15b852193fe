import { createRequire, SourceMap, type SourceMapPayload } from "node:module";
import type { TransformFailure } from "esbuild";
import { transform } from "sucrase";
import { Fault, type Location } from "./fault.ts";
import { SOURCE_DEPTH } from "./limits.ts";

export interface Transpiled {
  code: string;
  /** From a line and column of `code` to the student's own. */
  locate(line: number, column: number): Location;
}

/** Sucrase drops a namespace that holds values, and leaves decorators for an engine that has none. */
const BEYOND_SUCRASE = /\b(?:namespace|module)\s+[\p{ID_Continue}$.]+\s*\{|^[ \t]*@[\w$]|\baccessor\s/mu;

function locator(file: string, makeMap: () => unknown): Transpiled["locate"] {
  let map: SourceMap | undefined;
  return (line, column) => {
    map ??= new SourceMap(makeMap() as SourceMapPayload);
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalLine" in entry)) return { file, line, column };
    return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  };
}

function withSucrase(file: string, source: string): Transpiled {
  const strip = (more?: object): ReturnType<typeof transform> =>
    transform(source, { transforms: ["typescript"], disableESTransforms: true, ...more });
  try {
    const mapping = { filePath: file, sourceMapOptions: { compiledFilename: file } };
    return { code: strip().code, locate: locator(file, () => strip(mapping).sourceMap) };
  } catch (error) {
    if (error instanceof RangeError) throw new Fault("nesting");
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const location = loc && { file, line: loc.line, column: loc.column };
    throw new Fault("syntax", message.replace(/ \(\d+:\d+\)$/, ""), location);
  }
}

function withEsbuild(file: string, source: string): Transpiled {
  const { transformSync }: typeof import("esbuild") = createRequire(import.meta.url)("esbuild");
  try {
    const { code, map } = transformSync(source, { loader: "ts", target: "es2024", sourcemap: true });
    return { code, locate: locator(file, () => JSON.parse(map)) };
  } catch (error) {
    const [first] = (error as TransformFailure).errors ?? [];
    if (!first?.location) throw error;
    throw new Fault("syntax", first.text, { file, line: first.location.line, column: first.location.column + 1 });
  }
}

function nestsTooDeeply(source: string): boolean {
  let depth = 0;
  for (const bracket of source.replace(/[^()[\]{}]+/g, "")) {
    depth = "([{".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > SOURCE_DEPTH) return true;
  }
  return false;
}

/** Removes the types, without checking them. */
export function transpile(file: string, source: string): Transpiled {
  if (nestsTooDeeply(source)) throw new Fault("nesting");
  // Sucrase goes first either way: it runs under the watchdog, and refuses nesting that would stall esbuild's process.
  const stripped = withSucrase(file, source);
  return BEYOND_SUCRASE.test(source) ? withEsbuild(file, source) : stripped;
}
