import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const project = (name: string, folder: string) => ({
  test: {
    name,
    include: [`${folder}/**/*.test.ts`],
    globalSetup: "scripts/before-tests.js",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
const packages = readdirSync(join(import.meta.dirname, "packages"));

export default defineConfig({
  test: {
    projects: [...packages.map((name) => project(name, `packages/${name}/test`)), project("course", "test")],
    // Most tests wait for a process of their own, so no core needs to be kept free.
    maxWorkers: "100%",
    coverage: {
      provider: "v8",
      include: ["packages/*/src/**/*.ts"],
      // This runs inside WebAssembly, where V8 cannot count it.
      exclude: ["packages/sandbox/src/guest/**"],
      reporter: ["text", "html"],
    },
  },
});
