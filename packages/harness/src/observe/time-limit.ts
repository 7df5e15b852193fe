import { Script } from "node:vm";
import { Fault } from "@vecgrade/sandbox";

const JOB = Symbol.for("vecgrade.job");
const script = new Script('globalThis[Symbol.for("vecgrade.job")]()');

/**
 * Runs trusted code that has no meter, such as the reference, and ends it with a fault after `ms`.
 * `node:vm` is no boundary here. It only lends its timer.
 */
export function withTimeLimit<T>(ms: number, job: () => T): T {
  Reflect.set(globalThis, JOB, job);
  try {
    return script.runInThisContext({ timeout: Math.ceil(ms), displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Fault("fuel", `${Number((ms / 1000).toPrecision(2))} seconds`);
  }
}
