// Loads the engine's chunks from V8's compiled code of an earlier run. Parsing and compiling them afresh would take
// longer than grading does, and Node 20 keeps no such cache of its own.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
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
  cached?: Compiled;
}

const chunks = new Map<string, Chunk>();
const requireOutside = createRequire(__filename);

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

/** Only functions that have run are compiled, so the code of a warm run replaces any other. */
function keepCompiledCode(isWarm: boolean): void {
  // V8 refuses code that was made under other flags. A later chunk may be refused for flags that we set for a while.
  const [{ script: first }] = chunks.values();
  for (const [name, { script, stamp, cached }] of chunks) {
    if (cached && !first.cachedDataRejected && (cached.isWarm || !isWarm)) continue;
    writeCache(name, { stamp, code: script.createCachedData(), isWarm });
  }
}

/** Runs a chunk once, and returns its exports. `provided` holds packages that cannot be required. */
export function load(name: string, provided: Record<string, object> = {}): object {
  const loaded = chunks.get(name);
  if (loaded) return loaded.exports;

  const filename = join(__dirname, name);
  const { mtimeMs, ctimeMs } = statSync(filename);
  // V8 itself compares only the length of the source.
  const stamp = `${process.version} ${mtimeMs} ${ctimeMs}`;
  const cached = readCache(name, stamp);
  const parameters = "module, exports, require, __filename, __dirname, keepCompiledCode";
  const source = `(function (${parameters}) {${readFileSync(filename, "utf8")}\n})`;
  const chunk = { exports: {}, script: new Script(source, { filename, cachedData: cached?.code }), stamp, cached };
  chunks.set(name, chunk);

  const requireFrom = (id: string): object =>
    provided[id] ?? (id.startsWith("./") ? load(id.slice(2), provided) : requireOutside(id));
  chunk.script.runInThisContext()(chunk, chunk.exports, requireFrom, filename, __dirname, keepCompiledCode);
  return chunk.exports;
}
