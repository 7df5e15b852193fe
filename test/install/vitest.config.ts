import { defineConfig } from "vitest/config";

// These need the registry and take minutes, so they are kept apart from the project's own.
export default defineConfig({ test: { include: ["*.install.ts"], testTimeout: 900_000, hookTimeout: 900_000 } });
