import { createRequire } from "node:module";
import { Fault, type Location } from "./fault.ts";
import { NAMESPACE_DEPTH } from "./limits.ts";
import { withoutProse } from "./prose.ts";
import { locator, stripTypes, type Transpiled } from "./strip-types.ts";

const NAMESPACE = /\b(declare\s+)?(?:export\s+)?(?:namespace|module)[ \t]+[\p{ID_Continue}$.]+(?=\s*\{)/gu;
const DECORATOR = /(?:^|[\s{;])@[\w$(]|\baccessor[ \t]+[\w$#]/;

const mentions = (text: string): boolean => text.search(NAMESPACE) >= 0 || DECORATOR.test(text);

/** Sucrase drops a namespace that holds values, and leaves decorators for an engine that has none. */
export const needsLowering = (source: string): boolean => mentions(source) && mentions(withoutProse(source));

/**
 * The compiler expands an enum's strings, so that ten lines could fill gigabytes of the host's memory.
 * Sucrase therefore removes the enums first, while each namespace poses as a labelled block.
 */
function stripAroundNamespaces(file: string, source: string): Transpiled {
  const heads: string[] = [];
  const labelled = source.replace(NAMESPACE, (head, declared) => {
    if (head.split(".").length > NAMESPACE_DEPTH) throw new Fault("nesting");
    return declared ? head : `__vecgrade${heads.push(head) - 1}:${head.replace(/[^\n]/g, "")}`;
  });
  const { code, locate } = stripTypes(file, labelled);
  const restored = code.replace(/__vecgrade(\d+):/g, (label, i) => heads[i]?.replaceAll("\n", " ") ?? label);
  return { code: restored, locate };
}

/** Turns namespaces and decorators into plain JavaScript. */
export function lower(file: string, source: string): Transpiled {
  const stripped = stripAroundNamespaces(file, source);
  const { ts }: typeof import("ts-morph") = createRequire(import.meta.url)("ts-morph");
  // A parse that the watchdog cut off leaves state behind, which only a finished one clears.
  ts.createSourceFile("empty.ts", "", ts.ScriptTarget.Latest);
  const { outputText, sourceMapText = "" } = ts.transpileModule(stripped.code, {
    compilerOptions: { target: ts.ScriptTarget.ES2024, module: ts.ModuleKind.Preserve, sourceMap: true },
  });
  const locateInStripped = locator(file, () => JSON.parse(sourceMapText));
  return {
    code: outputText,
    locate(line, column): Location | undefined {
      const place = locateInStripped(line, column);
      return place && stripped.locate(place.line, place.column);
    },
  };
}
