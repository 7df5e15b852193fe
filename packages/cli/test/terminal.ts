import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launcher } from "../../../test/run-grade.ts";

const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

export const terminalTest = (name, body) =>
  test(name, (context) => {
    context.skip(!hasTmux, "tmux is not installed, so there is no real terminal to test in");
    return body();
  });

/** A shell in a tmux server of its own, in which `grade` is the launcher. */
export function openTerminal(folder, { columns = 80, rows = 24 } = {}) {
  const env = { ...process.env, CI: "", npm_lifecycle_event: "", NODE: process.execPath, GRADE: launcher };
  const server = ["-u", "-f", "/dev/null", "-S", join(folder, "tmux")];
  const tmux = (...args) => execFileSync("tmux", [...server, ...args], { env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", folder, "sh");
  onTestFinished(() => tmux("kill-server"));

  const screen = () => tmux("capture-pane", "-p");
  const type = (line) => tmux("send-keys", "-l", `${line}\n`);
  type('grade() { "$NODE" "$GRADE" "$@"; }; clear');
  return {
    tmux,
    screen,
    type,
    press: (...keys) => tmux("send-keys", ...keys),
    shows: (text) => expect.poll(screen, { timeout: 30_000, interval: 25 }).toMatch(text),
  };
}
