// Puts in dist/ everything that runs inside WebAssembly: the engine and its extension, both metered, and our runtime.
import { readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build } from "esbuild";
import { CompileFlags, QuickJS } from "quickjs-wasi";
import { meteredEngine, meteredExtension } from "./meter.js";

const require = createRequire(import.meta.url);
const guest = { bundle: true, minify: true, target: "es2024", outdir: "dist" };

/** The assert package is Node 12's. Since Node 14, NaN has equalled NaN in the loose comparisons too. */
const todaysAssert = {
  name: "todays-assert",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^util\/$/ }, () => ({ path: resolve("src/guest/node/util-for-assert.js") }));
    onLoad({ filter: /assert.build.(assert|.*comparisons)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /\b(actual|val1) ([!=])= (expected|val2)\b/g,
        (_, a, sign, b) => `${sign === "!" ? "!" : ""}(${a} == ${b} || Object.is(${a}, ${b}))`,
      ),
    }));
  },
};

await rm("dist", { recursive: true, force: true });
await build({ ...guest, entryPoints: { recorder: "src/guest/recorder.ts" }, format: "iife", globalName: "recorder" });

// The runtime is compiled here, since every run of `grade` would otherwise wait for the engine to parse it.
const { outputFiles } = await build({
  ...guest,
  entryPoints: ["src/guest/main.ts"],
  globalName: "guest",
  write: false,
});
const compiler = await QuickJS.create({ wasm: readFileSync(require.resolve("quickjs-wasi/quickjs.wasm")) });
const runtime = `(() => { "use strict"; ${outputFiles[0].text}; return guest.start; })()`;
writeFileSync("dist/guest.bytecode", compiler.compile(runtime, "runtime", 0, CompileFlags.STRIP_SOURCE));

// These are large, so each is a module of its own that is compiled only for code that imports it.
await build({
  ...guest,
  entryPoints: { "node-util": "src/guest/node/util.ts", "node-assert": "src/guest/node/assert.ts" },
  format: "esm",
  external: ["node:util"],
  // Node's `inspect` expects these two, which the engine lacks.
  banner: { js: "globalThis.Atomics ??= {}; class URL {}" },
  plugins: [todaysAssert],
});

await build({
  ...guest,
  entryPoints: { "guest-vitest": "src/guest/test-driver.ts" },
  format: "esm",
  // Chai announces its plugins through these, which the engine lacks.
  banner: { js: "class Event {} class EventTarget { dispatchEvent() {} }" },
});

await build({ ...guest, entryPoints: { "guest-provider": "src/guest/remote/provider.ts" }, format: "cjs" });

// The same matchers, as a script of which each run of a teacher's tests can have a copy.
await build({ ...guest, entryPoints: ["src/expect.ts"], format: "cjs", target: "node20", keepNames: true });

for (const [file, meter] of Object.entries({
  "quickjs.wasm": meteredEngine,
  "structured-clone.so": meteredExtension,
})) {
  writeFileSync(`dist/${file}`, meter(readFileSync(require.resolve(`quickjs-wasi/${file}`))));
}
