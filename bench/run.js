// Node 20 cannot run TypeScript, so the benchmarks are bundled first. Their peers stay outside the bundle.
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: { main: "main.ts", contender: "contenders/main.ts" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  splitting: true,
  external: ["esbuild", "ml-matrix", "numpy-ts", "ts-morph"],
});
// The harness, which records the cases for Vitest, looks for the sandbox's files beside its bundle.
cpSync(new URL("../packages/sandbox/dist", import.meta.url), new URL("dist", import.meta.url), { recursive: true });
await import("./dist/main.js");
