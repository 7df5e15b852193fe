import { defineConfig } from "vitest/config";

// The exercises' tests fail until they are solved, so they are kept apart from the project's own.
export default defineConfig({ test: { include: ["*/*.test.ts"] } });
