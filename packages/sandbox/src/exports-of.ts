/** A module's exports by name. `export default function f`, `export default { f }` and CommonJS all export f. */
export function exportsOf(module: { default?: unknown }): Record<string, unknown> {
  if (!("default" in module)) return module;
  const main = module.default as object;
  return { ...(typeof main === "function" ? { [main.name]: main } : {}), ...main, ...module };
}
