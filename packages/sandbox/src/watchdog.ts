import { Script } from "node:vm";
import { Fault } from "./fault.ts";

const JOB = Symbol.for("vecgrade.job");
const script = new Script('globalThis[Symbol.for("vecgrade.job")]()');

/**
 * Runs `job`, and ends it with a "watchdog" fault after `ms` of real time, skipping its `finally` blocks.
 * `node:vm` is no boundary here. It only lends its timer thread, which can stop WebAssembly and costs far less
 * to start than a worker.
 */
export function withWatchdog<T>(ms: number, job: () => T): T {
  Reflect.set(globalThis, JOB, job);
  try {
    return script.runInThisContext({ timeout: Math.ceil(ms), displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Fault("watchdog") : error;
  }
}
