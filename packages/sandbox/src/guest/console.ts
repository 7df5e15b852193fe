const PRINTING = [
  "log",
  "info",
  "debug",
  "warn",
  "error",
  "trace",
  "dir",
  "dirxml",
  "table",
  "group",
  "groupCollapsed",
];
const SILENT = ["groupEnd", "clear", "count", "countReset", "profile", "profileEnd", "timeStamp"];

export function makeConsole(print: (values: unknown[]) => void): object {
  const timers = new Map<string, number>();
  const elapsed = (label = "default"): void =>
    print([`${label}: ${(performance.now() - (timers.get(label) ?? 0)).toFixed(3)}ms`]);
  return {
    ...Object.fromEntries(PRINTING.map((name) => [name, (...values: unknown[]): void => print(values)])),
    ...Object.fromEntries(SILENT.map((name) => [name, (): void => {}])),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) print(["Assertion failed", ...values]);
    },
    time(label = "default"): void {
      timers.set(label, performance.now());
    },
    timeLog: elapsed,
    timeEnd: elapsed,
  };
}
