// Node 20 cannot run TypeScript, so the benchmarks are bundled first. Their peers stay outside the bundle.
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
  external: ["esbuild", "ml-matrix", "numpy-ts"],
});
await import("./dist/main.js");
