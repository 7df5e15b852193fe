#!/usr/bin/env node
import { existsSync } from "node:fs";

// Only a checkout can be built, and its source may be newer than the build.
if (existsSync(new URL("../build.js", import.meta.url)))
  (await import("../../../scripts/fresh-build.cjs")).buildIfStale();
await import("../dist/fit.js");
