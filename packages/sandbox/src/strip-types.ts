import { SourceMap, type SourceMapPayload } from "node:module";
import { transform } from "sucrase";
import { Fault, type Location } from "./fault.ts";

export interface Transpiled {
  code: string;
  /** From a line and column of `code` to the student's own. */
  locate(line: number, column: number): Location | undefined;
}

export function locator(file: string, makeMap: () => unknown): Transpiled["locate"] {
  let map: SourceMap | undefined;
  return (line, column) => {
    map ??= new SourceMap(makeMap() as SourceMapPayload);
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalLine" in entry)) return { file, line, column };
    return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  };
}

export function stripTypes(file: string, source: string): Transpiled {
  const strip = (more?: object): ReturnType<typeof transform> =>
    transform(source, { transforms: ["typescript"], disableESTransforms: true, ...more });
  try {
    const mapping = { filePath: file, sourceMapOptions: { compiledFilename: file } };
    return { code: strip().code, locate: locator(file, () => strip(mapping).sourceMap) };
  } catch (error) {
    if (error instanceof RangeError) throw error;
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const location = loc && { file, line: loc.line, column: loc.column };
    throw new Fault("syntax", message.replace(/ \(\d+:\d+\)$/, ""), location);
  }
}
