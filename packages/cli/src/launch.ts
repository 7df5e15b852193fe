// Loads the engine's chunks from V8's compiled code of an earlier run. Parsing and compiling them afresh would take
// longer than grading does, and Node 20 keeps no such cache of its own.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag, deserialize, serialize } from "node:v8";
import { Script } from "node:vm";

const CACHE = join(__dirname, "../node_modules/.cache/vecgrade");

interface Compiled {
  stamp: string;
  code: Buffer;
  /** Whether the run that made it used the sandbox, and kept within its limits. */
  isWarm: boolean;
}

interface Chunk {
  exports: object;
  script: Script;
  stamp: string;
  /** Of V8 and its flags, as they were when it was loaded. */
  tag: number;
  cached?: Compiled;
}

const chunks = new Map<string, Chunk>();

function readCache(name: string, stamp: string): Compiled | undefined {
  try {
    const compiled: Compiled = deserialize(readFileSync(join(CACHE, `${name}.v8`)));
    return compiled.stamp === stamp ? compiled : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(name: string, compiled: Compiled): void {
  try {
    const file = join(CACHE, `${name}.v8`);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, serialize(compiled));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // An engine in a read-only folder is compiled on every run.
  }
}

/**
 * Only functions that have run are compiled, so the code of a warm run replaces any other. V8 refuses code that was
 * kept under other flags, so call this under each set of them that chunks were loaded with.
 */
function keepCompiledCode(isWarm: boolean): void {
  for (const [name, { script, stamp, tag, cached }] of chunks) {
    if (tag !== cachedDataVersionTag() || (cached && !script.cachedDataRejected && (cached.isWarm || !isWarm)))
      continue;
    writeCache(name, { stamp, code: script.createCachedData(), isWarm });
  }
}

/** The TypeScript compiler's files are 13 MB of script, so they are kept compiled too. */
const COMPILER = ["ts-morph", "@ts-morph/common", "./typescript"];

function requireOutside(from: string, id: string): object {
  const plainRequire = createRequire(from);
  if (!COMPILER.includes(id)) return plainRequire(id);
  const filename = plainRequire.resolve(id);
  // Other code in this process may require them in the usual way, and there must be only one compiler.
  plainRequire.cache[filename] ??= {
    exports: run(filename, (other) => requireOutside(filename, other)),
    loaded: true,
  } as NodeJS.Module;
  return plainRequire(id);
}

/** Runs a chunk once, and returns its exports. `provided` holds packages that cannot be required. */
export function load(name: string, provided: Record<string, object> = {}): object {
  const requireFrom = (id: string): object =>
    provided[id] ?? (id.startsWith("./") ? load(id.slice(2), provided) : requireOutside(__filename, id));
  return chunks.get(name)?.exports ?? run(join(__dirname, name), requireFrom);
}

function run(filename: string, requireFrom: (id: string) => object): object {
  const name = basename(filename);
  const { mtimeMs, ctimeMs } = statSync(filename);
  // V8 itself compares only the length of the source.
  const tag = cachedDataVersionTag();
  const stamp = `${process.version} ${tag} ${mtimeMs} ${ctimeMs}`;
  const cached = readCache(name, stamp);
  const parameters = "module, exports, require, __filename, __dirname, keepCompiledCode";
  const source = `(function (${parameters}) {${readFileSync(filename, "utf8")}\n})`;
  const chunk = { exports: {}, script: new Script(source, { filename, cachedData: cached?.code }), stamp, tag, cached };
  chunks.set(name, chunk);
  chunk.script.runInThisContext()(chunk, chunk.exports, requireFrom, filename, dirname(filename), keepCompiledCode);
  return chunk.exports;
}
