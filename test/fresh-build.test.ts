import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { folderOf, read, writeFiles } from "./run-grade.ts";

const LOCK = "node_modules/.cache/vecgrade/build.lock";
const SOURCE = "packages/regression/src/main.js";

/** The real launcher of `fit` and the real build script, with a turbo that only copies one file. */
function checkout() {
  const copied = [
    "packages/regression/bin/fit.js",
    "scripts/fresh-build.cjs",
    "pnpm-lock.yaml",
    "tsconfig.json",
    "LICENSE",
  ];
  const root = folderOf({
    ...Object.fromEntries(copied.map((file) => [file, read(file)])),
    "package.json": "{}",
    "packages/regression/package.json": '{ "type": "module" }',
    "packages/regression/build.js": "",
    "packages/cli/dist/": "",
    [SOURCE]: 'console.log("first");',
    "tools/turbo": `#!/bin/sh\necho >> builds; mkdir packages/regression/dist; cp ${SOURCE} packages/regression/dist/fit.js\n`,
  });
  chmodSync(join(root, "tools/turbo"), 0o755);
  const env = { PATH: join(root, "tools") + delimiter + process.env.PATH, npm_config_user_agent: "pnpm" };
  async function fit() {
    const child = spawn(process.execPath, [join(root, copied[0])], { env });
    const [output] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
    return output.join("").trim();
  }
  return { root, fit, builds: () => readFileSync(join(root, "builds"), "utf8").length };
}

describe.skipIf(process.platform === "win32")("in a checkout", () => {
  test("fit builds once for each change, however many start together", async () => {
    const { root, fit, builds } = checkout();
    expect(await Promise.all([fit(), fit(), fit()])).toEqual(["first", "first", "first"]);
    expect([await fit(), builds()]).toEqual(["first", 1]);
    writeFiles(root, { [SOURCE]: 'console.log("second");' });
    expect([await fit(), builds()]).toEqual(["second", 2]);
  });

  test.each([
    ["has ended", () => spawnSync(process.execPath, ["-e", ""]).pid, 0],
    ["was stopped before it wrote its id", () => "", 5],
    ["has an id that another process has since been given", () => process.pid, 3600],
  ])("the lock is taken over from a build that %s", async (_, holder, secondsOld) => {
    const { root, fit } = checkout();
    writeFiles(root, { [LOCK]: `${holder()}` });
    const then = Date.now() / 1000 - secondsOld;
    utimesSync(join(root, LOCK), then, then);
    expect(await fit()).toBe("first");
    expect(existsSync(join(root, LOCK))).toBe(false);
  });

  test("a build that is still running keeps its lock", async () => {
    const { root, fit } = checkout();
    writeFiles(root, { [LOCK]: `${process.pid}` });
    const waiting = fit();
    await sleep(1500);
    expect(existsSync(join(root, "builds"))).toBe(false);
    rmSync(join(root, LOCK));
    expect(await waiting).toBe("first");
  });
});
