// Builds the workspace, whichever package manager asks. A script, since package.json cannot set variables on Windows.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const env = { TURBO_TELEMETRY_DISABLED: "1", ...process.env };
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

const turbo = "turbo run build --output-logs=errors-only";
// npm runs this when it packs the project or installs it from git. Only pnpm can install the workspace.
const pnpm = `npx --yes ${packageManager}`;
const command = env.npm_config_user_agent?.startsWith("pnpm")
  ? turbo
  : `${pnpm} install --frozen-lockfile --ignore-scripts && ${pnpm} exec ${turbo}`;

// Quiet unless it fails, so that nothing comes between a command and its own output.
const { status, stdout, stderr } = spawnSync(command, { shell: true, env, encoding: "utf8" });
if (status !== 0) console.error(stdout + stderr);
process.exitCode = status ?? 1;
