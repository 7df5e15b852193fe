import { setFlagsFromString } from "node:v8";
import type { Report } from "@vecgrade/harness";

/** From launch.ts. */
declare const keepCompiledCode: (isWarm: boolean) => void;

function allowOptimizingCompiler(allowed: boolean): void {
  for (const flag of ["wasm-dynamic-tiering", "wasm-tier-up"]) setFlagsFromString(`--${allowed ? "" : "no-"}${flag}`);
}

/**
 * For a process that grades once. WebAssembly's optimizing compiler would speed a long run by about a quarter, but
 * Node waits for it at exit, which takes longer than a usual run does in all.
 */
export async function gradeOnce(grade: () => Promise<Report>): Promise<Report> {
  allowOptimizingCompiler(false);
  // V8 refuses compiled code, Node's own included, that was made under other flags.
  const report = await grade().finally(() => allowOptimizingCompiler(true));
  const isWarm = report.exercises.some(({ checks }) => checks.some(({ status }) => status !== "skipped"));
  process.once("exit", () => keepCompiledCode(isWarm));
  return report;
}
