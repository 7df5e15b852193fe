import { EvalFlags } from "quickjs-wasi";
import type { Machine } from "./machine.ts";
import { Ask, MODULES } from "./protocol.ts";
import { decode } from "./values/decode.ts";
import { encode } from "./values/encode.ts";
import { functionTable } from "./values/function-table.ts";

const NODE_MODULES = ["node:perf_hooks", "node:process"];

/** Makes the libraries and the clock's modules importable, and returns their names. */
export function provideModules(machine: Machine, libraries: Record<string, string>): string[] {
  const noFunctions = functionTable(1, () => {});
  const names = [...Object.keys(libraries), ...NODE_MODULES];
  for (const name of names) {
    const module = `${MODULES}[${JSON.stringify(name)}]`;
    if (name in libraries) {
      machine.evaluate(`${module} = ((module) => { ${libraries[name]}\n return module.exports; })({})`, "library");
    }
    const reply = decode(machine.send(encode([Ask.Provide, name, name in libraries], noFunctions)), noFunctions);
    const [, exports] = reply as [unknown, string[]];
    const named = exports.filter((name) => name !== "default");
    machine.evaluate(`export const { ${named} } = ${module}; export default ${module};`, name, EvalFlags.TYPE_MODULE);
  }
  return names;
}
