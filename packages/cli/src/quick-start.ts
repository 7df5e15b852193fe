import { setFlagsFromString } from "node:v8";

/**
 * For a process that grades once. WebAssembly's optimizing compiler would speed long runs by about a quarter,
 * but Node waits for it at exit, which takes longer than a usual run does in all.
 */
export function skipOptimizingCompiler(): void {
  setFlagsFromString("--liftoff-only");
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
}
