export { Fault, type FaultKind, type Location } from "./fault.ts";
export { type Hook, type Hooks, interceptable } from "./intercept.ts";
export { CALL_FUEL, LOAD_FUEL, MEMORY_BYTES } from "./limits.ts";
export type { Files } from "./modules.ts";
export { Sandbox } from "./sandbox.ts";
export type { CallResult, Program, Session } from "./session.ts";
export { copy } from "./values/copy.ts";
export { type AnyFunction, Opaque, Refusal } from "./values/tape.ts";
export { withWatchdog } from "./watchdog.ts";
