// Turns TypeScript into JavaScript, without checking the types.
/// <reference path="./sucrase.d.ts" />
import { createRequire, SourceMap, type SourceMapPayload } from "node:module";
import { transform } from "sucrase/dist/index.js";
import { parse } from "sucrase/dist/parser/index.js";
import { TokenType } from "sucrase/dist/parser/tokenizer/types.js";
import { Fault, type Location } from "../fault.ts";
import { BRACKET_DEPTH, NAME_LENGTH, NAMESPACE_DEPTH, PRICES } from "../limits.ts";
import { columnFinder } from "./align.ts";
import { metered, type Pay } from "./metered-text.ts";

export interface Transpiled {
  code: string;
  /** From a line and column of `code` to the student's own. */
  locate(line: number, column: number): Location | undefined;
}

type Token = ReturnType<typeof parse>["tokens"][number];

interface NamespaceHead {
  start: number;
  end: number;
  /** Such as `export namespace a.b`, on one line. */
  text: string;
}

const OPENING = [TokenType.parenL, TokenType.bracketL, TokenType.braceL, TokenType.dollarBraceL];
const CLOSING = [TokenType.parenR, TokenType.bracketR, TokenType.braceR];

/** `locate` for code that was made from `earlier` code. The map is made only if it is needed. */
export function locateThrough(makeMap: () => unknown, earlier: Transpiled["locate"]): Transpiled["locate"] {
  let map: SourceMap | undefined;
  return (line, column) => {
    map ??= new SourceMap(makeMap() as SourceMapPayload);
    const entry = map.findEntry(line - 1, column - 1);
    return "originalLine" in entry ? earlier(entry.originalLine + 1, entry.originalColumn + 1) : undefined;
  };
}

export function lineAndColumn(text: string, offset: number): [line: number, column: number] {
  const lines = text.slice(0, offset).split("\n");
  return [lines.length, lines[lines.length - 1].length + 1];
}

/** Runs sucrase, and turns its complaint into a fault. */
function orSyntaxFault<T>(file: string, job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (error instanceof RangeError || error instanceof Fault) throw error;
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    throw new Fault(
      "syntax",
      message.replace(/ \(\d+:\d+\)$/, ""),
      loc && { file, line: loc.line, column: loc.column },
    );
  }
}

/** The file's tokens, if they are within the limits. */
function tokensOf(file: string, source: string, pay: Pay): Token[] {
  const { tokens } = orSyntaxFault(file, () => parse(metered(source, pay), false, true, false));
  pay(tokens.length * PRICES.token);
  let depth = 0;
  for (const { type, start, end, isType } of tokens) {
    if (OPENING.includes(type) || (isType && type === TokenType.lessThan)) depth++;
    if (CLOSING.includes(type) || (isType && type === TokenType.greaterThan)) depth--;
    if (depth > BRACKET_DEPTH) throw new Fault("nesting");
    if (type === TokenType.name && end - start > NAME_LENGTH) {
      const [line, column] = lineAndColumn(source, start);
      const problem = `A name is longer than the limit of ${NAME_LENGTH} characters.`;
      throw new Fault("too-large", problem, { file, line, column });
    }
  }
  return tokens;
}

const isWord = (source: string, { type, start, end }: Token, ...words: string[]): boolean =>
  type === TokenType.name && words.includes(source.slice(start, end));

/** The start of each namespace that is not merely declared. */
function namespaceHeads(source: string, tokens: Token[]): NamespaceHead[] {
  return tokens.flatMap((token, i) => {
    const before = tokens[i - 1]?.type;
    if (!token.isType || !isWord(source, token, "namespace", "module") || before === TokenType._declare) return [];
    let last = i + 1;
    while (tokens[last + 1]?.type === TokenType.dot) last += 2;
    if (tokens[i + 1].type !== TokenType.name || tokens[last + 1]?.type !== TokenType.braceL) return [];
    if (last - i > 2 * NAMESPACE_DEPTH) throw new Fault("nesting");
    const words = tokens.slice(before === TokenType._export ? i - 1 : i, last + 1);
    const text = words.map(({ start, end }) => source.slice(start, end)).join(" ");
    return { start: words[0].start, end: tokens[last].end, text };
  });
}

/** Sucrase leaves decorators and `accessor` fields in, and the engine has neither. */
const hasDecorators = (source: string, tokens: Token[]): boolean =>
  tokens.some(
    (token, i) =>
      token.type === TokenType.at ||
      (isWord(source, token, "accessor") && [TokenType.name, TokenType.hash].includes(tokens[i + 1].type)),
  );

function strip(file: string, source: string, pay: Pay): Transpiled {
  const options = { transforms: ["typescript" as const], disableESTransforms: true };
  const { code } = orSyntaxFault(file, () => transform(metered(source, pay), options));
  pay(code.length * PRICES.character);
  let columnOf: ReturnType<typeof columnFinder> | undefined;
  function locate(line: number, column: number): Location {
    columnOf ??= columnFinder(
      code,
      source,
      parse(source, false, true, false).tokens.filter(({ isType }) => isType),
    );
    return { file, line, column: columnOf(line, column) };
  }
  return { code, locate };
}

/**
 * Sucrase would drop a namespace, and the compiler would expand an enum's strings until ten lines filled gigabytes.
 * So sucrase goes first and removes the enums, while each namespace poses as a labelled block.
 */
function stripAroundNamespaces(file: string, source: string, heads: NamespaceHead[], pay: Pay): Transpiled {
  const labelled = heads.map(({ start, end }, i) => {
    const lineEnds = source.slice(start, end).replace(/[^\n]/g, "");
    return `${source.slice(heads[i - 1]?.end ?? 0, start)}__vecgradeNamespace${i}:${lineEnds}`;
  });
  const { code, locate } = strip(file, labelled.join("") + source.slice(heads.at(-1)?.end ?? 0), pay);
  return { code: code.replace(/__vecgradeNamespace(\d+):/g, (label, i) => heads[i]?.text ?? label), locate };
}

/** The TypeScript compiler, which takes a while to load. */
export function loadCompiler(): typeof import("ts-morph").ts {
  const { ts }: typeof import("ts-morph") = createRequire(import.meta.url)("ts-morph");
  // A parse that ran out of fuel leaves state behind, which only a finished one clears.
  ts.createSourceFile("empty.ts", "", ts.ScriptTarget.Latest);
  return ts;
}

/** Turns namespaces and decorators into plain JavaScript. */
function compile(stripped: Transpiled, pay: Pay): Transpiled {
  const ts = loadCompiler();
  const { outputText, sourceMapText = "" } = ts.transpileModule(metered(stripped.code, pay), {
    compilerOptions: { target: ts.ScriptTarget.ES2024, module: ts.ModuleKind.Preserve, sourceMap: true },
  });
  pay(outputText.length * PRICES.character);
  return { code: outputText, locate: locateThrough(() => JSON.parse(sourceMapText), stripped.locate) };
}

export function stripTypes(file: string, source: string, pay: Pay): Transpiled {
  const tokens = tokensOf(file, source, pay);
  const heads = namespaceHeads(source, tokens);
  if (heads.length === 0 && !hasDecorators(source, tokens)) return strip(file, source, pay);
  pay(tokens.length * PRICES.compiledToken);
  return compile(stripAroundNamespaces(file, source, heads, pay), pay);
}
