import { availableParallelism } from "node:os";
import { join } from "node:path";
import { CORE_EXERCISES, generateClass, type Mix, USUAL_MIX } from "../class/generate.ts";
import { GRADE } from "../class/run.ts";
import { writeFiles } from "../files.ts";
import { testFileFor, VITEST, writeVitestProject } from "../plain-vitest.ts";
import { inScratchFolder, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";
import { timeNode } from "../timing.ts";

const SIZE = 1000;
/** A process for each takes too long to run for everyone, and its cost does not depend on the class. */
const SEPARATE = 30;

const CLASSES: Record<string, Mix> = {
  "every answer right": { right: 0, wrong: 0 },
  "30% of answers wrong": { right: 0, wrong: 0.3 },
  "30% wrong, 35% from the unusual right samples": USUAL_MIX,
};

async function processForEach(project: string, students: string[], exitCodes: number[]): Promise<number> {
  const waiting = [...students];
  const start = performance.now();
  const lanes = Array.from({ length: availableParallelism() }, async () => {
    for (let student = waiting.pop(); student; student = waiting.pop()) {
      await timeNode([VITEST, "run", "--dir", student], project, exitCodes);
    }
  });
  await Promise.all(lanes);
  return (performance.now() - start) / students.length;
}

async function rowFor(label: string, project: string): Promise<string[]> {
  await writeVitestProject(project, CORE_EXERCISES);
  const source = join(project, "class");
  const students = generateClass(source, SIZE, CORE_EXERCISES, CLASSES[label]);
  const ours =
    (await timeNode([GRADE, "batch", source, ...CORE_EXERCISES, "--out", join(project, "out")], ROOT)) / SIZE;

  for (const student of students) writeFiles(student, { "answers.test.ts": testFileFor(CORE_EXERCISES, 2) });
  const exitCodes = CLASSES[label].wrong > 0 ? [1, 0] : [0];
  const separate = await processForEach(project, students.slice(0, SEPARATE), exitCodes);
  const unsafe = [
    "--no-isolate",
    "--pool=threads",
    `--maxWorkers=${availableParallelism()}`,
    "--reporter=dot",
    "--silent",
  ];
  const together = (await timeNode([VITEST, "run", ...unsafe], project, exitCodes)) / SIZE;
  return [label, rounded(ours), ...[separate, together].map((ms) => `${rounded(ms)} (${(ms / ours).toFixed(1)}×)`)];
}

/** `grade batch`, with its gradebook and feedback, against Vitest making the same calls and writing nothing. */
export async function classAgainstVitest(): Promise<void> {
  const rows = [["", "`grade batch`", "a Vitest process for each", "one Vitest run, not isolated"]];
  for (const label of Object.keys(CLASSES)) rows.push(await inScratchFolder((folder) => rowFor(label, folder)));
  printTable(`${rounded(SIZE)} distinct submissions of the four ★ exercises, in ms a submission, on all cores.`, rows);
}
