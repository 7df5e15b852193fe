import { readFileSync } from "node:fs";

/** A bundle of the engine keeps these in its own dist/ folder, so one relative path serves both. */
const read = (file: string): Buffer<ArrayBuffer> => readFileSync(new URL(`../dist/${file}`, import.meta.url));

interface Assets {
  engine: WebAssembly.Module;
  structuredClone: WebAssembly.Module;
  runtime: string;
}

let assets: Assets | undefined;

export function loadAssets(): Assets {
  assets ??= {
    engine: new WebAssembly.Module(read("quickjs.wasm")),
    structuredClone: new WebAssembly.Module(read("structured-clone.so")),
    runtime: read("guest.js").toString(),
  };
  return assets;
}
