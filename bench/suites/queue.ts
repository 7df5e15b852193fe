import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CORE_EXERCISES, generateClass } from "../class/generate.ts";
import { GRADE, measureGrade, type Usage } from "../class/run.ts";
import { ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";

const SIZE = 300;
/** Without it, each batch would draw a seed of its own. */
const SEED = ["--seed", "bench"];

async function freePort(): Promise<string> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

function saying(child: ChildProcess, words: string): Promise<void> {
  return new Promise((resolve, reject) => {
    child.stdout?.on("data", (text) => String(text).includes(words) && resolve());
    child.on("exit", () => reject(new Error(`${child.spawnfile} ended before it said "${words}".`)));
  });
}

function compare(folder: string, url: string): string[][] {
  const batch = (source: string, out: string, ...more: string[]): Usage =>
    measureGrade(
      ["batch", join(folder, source), ...CORE_EXERCISES, ...SEED, "--out", join(folder, out), ...more],
      folder,
    );
  return [1, SIZE].map((size) => {
    generateClass(join(folder, `class${size}`), size, CORE_EXERCISES, { right: 0, wrong: 0.3 });
    const [local, queued] = [
      batch(`class${size}`, `local${size}`),
      batch(`class${size}`, `queued${size}`, "--queue", url),
    ];
    const [ours, theirs] = ["local", "queued"].map((out) => readFileSync(join(folder, out + size, "gradebook.csv")));
    if (!ours.equals(theirs)) throw new Error("The queue gave another gradebook.");
    const each = (seconds: number): number => (1000 * seconds) / size;
    const figures = [local.seconds, queued.seconds, each(queued.seconds - local.seconds), each(queued.cpuSeconds)];
    return [size, ...figures].map(rounded);
  });
}

/** What the queue adds: the same class on the same cores, in a local batch and through Redis. */
export async function queueCost(): Promise<void> {
  if (spawnSync("redis-server", ["--version"]).error)
    return console.log("\nLeft out, because redis-server is missing.");
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "vecgrade-bench-"))];
  const url = `redis://127.0.0.1:${port}`;
  const redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""], { cwd: folder });
  let worker: ChildProcess | undefined;
  try {
    await saying(redis, "Ready to accept");
    worker = spawn(process.execPath, [GRADE, "worker", "--queue", url, ...SEED], { cwd: ROOT });
    await saying(worker, "Waiting for jobs");
    printTable("One worker and Redis on this machine, against a local batch. The gradebooks are the same.", [
      ["students", "local, seconds", "queue, seconds", "added ms a student", "coordinator's CPU ms a student"],
      ...compare(folder, url),
    ]);
  } finally {
    for (const child of [worker, redis]) child?.kill("SIGKILL");
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
}
