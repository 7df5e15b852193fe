import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderOf, launcher, read, root } from "./run-grade.ts";

/** The JSON report of a process that is stopped for each of these times in turn, and runs for 30 ms in between. */
async function reportWith(pauses, submission) {
  const args = [launcher, "matmul", "broadcast", "sgd", "--submission", submission, "--json"];
  const child = spawn(process.execPath, args, { cwd: root });
  const report = text(child.stdout);
  for (const pause of pauses) {
    await setTimeout(30);
    if (!child.kill("SIGSTOP")) break;
    await setTimeout(pause);
    child.kill("SIGCONT");
  }
  return report;
}

test.skipIf(process.platform === "win32")("a report is the same when the grader is paused or starved", async () => {
  const submission = folderOf({
    "matmul.ts": `namespace N { export const k = 1; } export const { k } = N;\n${read("solutions/matmul.ts")}`,
    "broadcast.ts": "export function addBroadcast() {\n  for (const a = new Float64Array(4e5); ; ) a.fill(1);\n}",
    "sgd.ts": read("solutions/sgd.ts"),
  });
  const starved = Array(25).fill(270);
  const [idle, ...others] = await Promise.all(
    [[], [0, 0, 0, 0, 0, 5000], starved].map((pauses) => reportWith(pauses, submission)),
  );
  expect(JSON.parse(idle).exercises.map(({ score }) => score)).toEqual([10, 0, 10]);
  expect(others).toEqual([idle, idle]);
});
