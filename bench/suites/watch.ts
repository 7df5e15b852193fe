import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CORE_EXERCISES } from "../class/generate.ts";
import { copyCourse, linkPackages } from "../files.ts";
import { VITEST } from "../plain-vitest.ts";
import { inScratchFolder, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";
import { nodeInTerminal } from "../terminal.ts";

const SAVES = 20;
/** Long enough for type advice to be at work between saves, as it is for a student. */
const PAUSE_MS = 400;

const SMALL_TEST = `import { expect, test } from "vitest";
import { double } from "./double.ts";
test("doubles", () => expect(double(21)).toBe(42));`;

/** A version of the file, and what the watcher prints when it has judged it. */
type Version = [text: string, verdict: RegExp];

/** The milliseconds from each save to its verdict, saving a wrong and a right version in turn. */
async function timeSaves(folder: string, args: string[], file: string, [wrong, right]: Version[]): Promise<number[]> {
  writeFileSync(join(folder, file), right[0]);
  const terminal = nodeInTerminal(folder, args);
  try {
    await terminal.prints(right[1]);
    const times: number[] = [];
    for (let save = 0; save < SAVES; save++) {
      await sleep(save === 0 ? 5 * PAUSE_MS : PAUSE_MS);
      const [text, verdict] = save % 2 === 0 ? wrong : right;
      const printed = terminal.prints(verdict);
      const start = performance.now();
      writeFileSync(join(folder, file), `${text}\n// Save ${save}, so that no cache has seen it.\n`);
      await printed;
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  } finally {
    await terminal.close();
  }
}

function timeVitest(folder: string): Promise<number[]> {
  writeFileSync(join(folder, "double.test.ts"), SMALL_TEST);
  return timeSaves(folder, [VITEST, "--watch", "double"], "double.ts", [
    ["export const double = (x: number) => x;", /1 failed/],
    ["export const double = (x: number) => 2 * x;", /1 passed/],
  ]);
}

function timeGrade(folder: string, id: string): Promise<number[]> {
  const samples = join(ROOT, "grader/samples", id, "wrong");
  mkdirSync(join(folder, "exercises", id), { recursive: true });
  return timeSaves(folder, [join(ROOT, "packages/cli/bin/grade.js"), "watch", id], `exercises/${id}/${id}.ts`, [
    [readFileSync(join(samples, readdirSync(samples).sort()[0]), "utf8"), /✗/],
    [readFileSync(join(ROOT, "solutions", `${id}.ts`), "utf8"), /Passed/],
  ]);
}

/** From a save to its verdict on a real terminal: `grade watch` on the core exercises, and `vitest --watch` on one test. */
export async function watch(): Promise<void> {
  if (spawnSync("tmux", ["-V"]).status !== 0) return console.log("\nLeft out, because tmux is not installed.");
  await inScratchFolder(async (folder) => {
    const [course, project] = ["course", "project"].map((name) => join(folder, name));
    copyCourse(course);
    linkPackages(project, "vitest");
    const peer = await timeVitest(project);
    const row = (name: string, ms: number[]): string[] => {
      const median = ms[SAVES / 2];
      return [name, rounded(median), rounded(ms[SAVES - 1]), `${rounded(peer[SAVES / 2] / median)}×`];
    };
    const rows = [["", "median", "slowest", "speed against Vitest"], row("vitest --watch, one test", peer)];
    for (const id of CORE_EXERCISES) rows.push(row(`grade watch, ${id}`, await timeGrade(course, id)));
    printTable(`Save to verdict in ms, over ${SAVES} saves that are wrong and right in turn.`, rows);
  });
}
