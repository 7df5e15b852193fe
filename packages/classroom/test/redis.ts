import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { start } from "./class.ts";

export const PASSWORD = "made-up-secret";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A server of the test's own, which keeps nothing across a restart. */
export async function startRedis(...settings) {
  const port = await freePort();
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", PASSWORD];
  const folder = folderOf();
  let server = null;
  async function up() {
    server = start("redis-server", [...args, ...settings], folder);
    await until(() => server.stdout.includes("Ready to accept"));
  }
  async function down() {
    server.child.kill("SIGKILL");
    await server.done;
  }
  await up();
  const client = new Redis(url).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return { url, client, up, down };
}
