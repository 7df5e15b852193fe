import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Course } from "@vecgrade/harness";
import { CORE_EXERCISES, generateClass, type Mix, USUAL_MIX } from "../class/generate.ts";
import { GRADE } from "../class/run.ts";
import { writeFiles } from "../files.ts";
import { NOT_PLAIN, testFileFor, VITEST, writeVitestProject } from "../plain-vitest.ts";
import { inScratchFolder, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";
import { timeNode } from "../timing.ts";

/** A process for each takes too long to run for everyone, and its cost does not depend on the class. */
const SEPARATE = 8;
const EITHER_WAY = [0, 1];

interface Class {
  label: string;
  size: number;
  ids: string[];
  mix: Mix;
}

/** The milliseconds until the gradebook is in place, and until every fault has been looked for. */
async function timeBatch(source: string, ids: string[], out: string): Promise<number[]> {
  const start = performance.now();
  let toGradebook: number | undefined;
  const looking = setInterval(() => {
    if (existsSync(join(out, "gradebook.csv"))) toGradebook ??= performance.now() - start;
  }, 20);
  const whole = await timeNode([GRADE, "batch", source, ...ids, "--out", out], ROOT).finally(() =>
    clearInterval(looking),
  );
  return [toGradebook ?? whole, whole];
}

async function processForEach(project: string, students: string[], ids: string[]): Promise<number> {
  const waiting = [...students];
  const files = Object.fromEntries(ids.map((id) => [`${id}.test.ts`, testFileFor([id], 2)]));
  for (const student of students) writeFiles(student, files);
  const start = performance.now();
  const lanes = Array.from({ length: availableParallelism() }, async () => {
    for (let student = waiting.pop(); student; student = waiting.pop()) {
      await timeNode([VITEST, "run", "--dir", student], project, EITHER_WAY);
    }
  });
  await Promise.all(lanes);
  return (performance.now() - start) / students.length;
}

/** Vitest at its fastest and least safe: one file for each student, and nothing between them. */
async function oneRun(project: string, students: string[], ids: string[]): Promise<number> {
  for (const student of students) writeFiles(student, { "all.spec.ts": testFileFor(ids, 2) });
  const flags = ["--no-isolate", "--pool=threads", `--maxWorkers=${availableParallelism()}`, "--reporter=dot"];
  return (await timeNode([VITEST, "run", "all.spec", "--silent", ...flags], project, EITHER_WAY)) / students.length;
}

async function rowFor({ label, size, ids, mix }: Class, project: string): Promise<string[]> {
  const plain = ids.filter((id) => !NOT_PLAIN.includes(id));
  await writeVitestProject(project, plain);
  const source = join(project, "class");
  const students = generateClass(source, size, ids, mix);
  const ours = (await timeBatch(source, ids, join(project, "out"))).map((ms) => ms / size);
  const separate = await processForEach(project, students.slice(0, SEPARATE), plain);
  const together = await oneRun(project, students, plain);
  const withRatios = (ms: number): string =>
    `${rounded(ms)} (${ours.map((own) => `${(ms / own).toFixed(1)}×`).join(", ")})`;
  return [label, rounded(size), ...ours.map(rounded), withRatios(separate), withRatios(together)];
}

/** `grade batch`, with its gradebook and feedback, against Vitest making the same calls and writing nothing. */
export async function classAgainstVitest(): Promise<void> {
  const { ids, units } = await Course.load(ROOT);
  const fifteen = units.slice(0, 2).flatMap(({ exercises }) => exercises);
  const classes: Class[] = [
    { label: "Units 1 and 2", size: 300, ids: fifteen, mix: USUAL_MIX },
    { label: "the same, with answers alike", size: 300, ids: fifteen, mix: { ...USUAL_MIX, isAlike: true } },
    { label: "all twenty exercises", size: 100, ids, mix: USUAL_MIX },
    { label: "the four ★ exercises", size: 500, ids: CORE_EXERCISES, mix: USUAL_MIX },
  ];
  const heading = ["to the gradebook", "with every line", "a Vitest process each", "one Vitest run, not isolated"];
  const rows = [["", "students", ...heading]];
  for (const each of classes) rows.push(await inScratchFolder((folder) => rowFor(each, folder)));
  printTable("A mixed class, in ms a student, on all cores. Each peer has its ratio to both of our times.", rows);
}
