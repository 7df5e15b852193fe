// Compiles assembly/ into a module that holds the WebAssembly as text, so that bundling or copying cannot lose it.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// Warning 112 is about passing a v128 to JavaScript, which no kernel does.
const flags = "--outFile kernels.wasm -O3 --runtime stub --enable simd --noAssert --disableWarning 112".split(" ");
let wasm;
const { error } = await asc.main(["assembly/index.ts", ...flags], {
  stderr: process.stderr,
  writeFile: (_name, bytes) => {
    wasm = Buffer.from(bytes);
  },
});
if (error) throw error;

mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/kernels.ts",
  `// Generated from assembly/ by build.js.\nexport const KERNELS: string = "${wasm.toString("base64")}";\n`,
);
