import { rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { fit: "src/command/main.ts", worker: "src/threads/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  // This writes constants in where they are used. As variables of the bundle, they slow the scan of a file.
  minifySyntax: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // The CommonJS dependencies call `require` for Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
});
