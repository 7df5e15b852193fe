// `pnpm test`, `pnpm lint` and `pnpm typecheck`. turbo runs the task in each package and in the course, and skips
// those whose inputs have not changed. With arguments, they go straight to the tool, as in `pnpm test FILE`.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { buildIfStale } from "./fresh-build.cjs";

const TOOLS = {
  test: ["vitest", "vitest.mjs", "run"],
  lint: ["@biomejs/biome", "bin/biome", "check", "--error-on-warnings"],
  typecheck: ["typescript", "bin/tsc"],
};

const [task, ...extra] = process.argv.slice(2);
// One package's tests fill every core.
const turbo = [
  "turbo",
  "bin/turbo",
  "run",
  task,
  `${task}:course`,
  "--continue",
  "--concurrency=1",
  "--log-prefix=none",
];
const [tool, bin, ...args] = extra.length > 0 ? [...TOOLS[task], ...extra] : turbo;
const folder = dirname(createRequire(import.meta.url).resolve(`${tool}/package.json`));

if (task !== "lint" && extra.length === 0) buildIfStale();
// A pass on one version of Node says nothing of another.
const env = { TURBO_TELEMETRY_DISABLED: "1", ...process.env, VECGRADE_NODE: process.version };
process.exitCode = spawnSync(process.execPath, [join(folder, bin), ...args], { env, stdio: "inherit" }).status ?? 1;
