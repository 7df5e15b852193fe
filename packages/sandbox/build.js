// Puts in dist/ everything that runs inside WebAssembly: the engine, its extension and our runtime.
import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { buildSync } from "esbuild";

buildSync({
  entryPoints: ["src/guest/main.ts"],
  outfile: "dist/guest.js",
  bundle: true,
  format: "iife",
  globalName: "guest",
  minify: true,
  target: "es2024",
});

for (const file of ["quickjs.wasm", "structured-clone.so"]) {
  copyFileSync(createRequire(import.meta.url).resolve(`quickjs-wasi/${file}`), `dist/${file}`);
}
