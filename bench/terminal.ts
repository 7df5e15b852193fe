import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

const PATIENCE_MS = 60_000;

export interface Terminal {
  /** Resolves when what is printed from now on matches. */
  prints(pattern: RegExp): Promise<void>;
  close(): Promise<void>;
}

/** Runs Node in a real terminal. In control mode tmux passes output on as it comes, so nothing is polled. */
export function nodeInTerminal(folder: string, args: string[]): Terminal {
  const server = ["-u", "-C", "-f", "/dev/null", "-S", join(folder, `.tmux-${crypto.randomUUID().slice(0, 8)}`)];
  const { CI: _, ...env } = process.env;
  const tmux = spawn("tmux", [...server, "new-session", "-c", folder, process.execPath, ...args], { env });
  const lines = createInterface({ input: tmux.stdout });
  const closed = once(tmux, "close");
  return {
    async prints(pattern): Promise<void> {
      let text = "";
      for await (const [line] of on(lines, "line", { signal: AbortSignal.timeout(PATIENCE_MS) })) {
        text += /^%output \S+ (.*)/.exec(line)?.[1] ?? "";
        if (pattern.test(text)) return;
      }
    },
    async close(): Promise<void> {
      if (tmux.exitCode === null) tmux.stdin.write("kill-server\n");
      await closed;
    },
  };
}
