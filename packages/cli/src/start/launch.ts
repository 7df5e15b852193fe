// Runs the engine's bundle from V8's compiled code of an earlier run. Parsing and compiling it afresh would take
// longer than grading does, and Node 20 keeps no such cache of its own.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";

const bundle = join(__dirname, "grade.cjs");
const cacheFile = join(__dirname, "../node_modules/.cache/vecgrade/engine.v8");

// V8 itself compares only the length of the source.
const { mtimeMs, ctimeMs } = statSync(bundle);
const stamp = `${process.version} ${mtimeMs} ${ctimeMs}`;
const HEADER_BYTES = 128;

function readCache(): { code: Buffer; isWarm: boolean } | undefined {
  try {
    const bytes = readFileSync(cacheFile);
    const header = JSON.parse(bytes.toString("latin1", 0, HEADER_BYTES));
    const code = bytes.subarray(HEADER_BYTES);
    return header.stamp === stamp && header.length === code.length ? { code, isWarm: header.isWarm } : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(code: Buffer, isWarm: boolean): void {
  try {
    const draft = `${cacheFile}.${process.pid}`;
    const header = JSON.stringify({ stamp, length: code.length, isWarm }).padEnd(HEADER_BYTES);
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileSync(draft, Buffer.concat([Buffer.from(header), code]));
    renameSync(draft, cacheFile);
  } catch {
    // An engine in a read-only folder is compiled on every run.
  }
}

const cache = readCache();
const source = `(function (require, __filename, keepCompiledCode) {${readFileSync(bundle, "utf8")}\n})`;
const script = new Script(source, { filename: bundle, cachedData: cache?.code });

/** Only functions that have run are compiled, so the code of a run that used the sandbox replaces any other. */
function keepCompiledCode(isWarm: boolean): void {
  if (!cache || script.cachedDataRejected || (isWarm && !cache.isWarm)) writeCache(script.createCachedData(), isWarm);
}

script.runInThisContext()(require, bundle, keepCompiledCode);
