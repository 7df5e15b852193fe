import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CORE_EXERCISES, generateClass } from "../class/generate.ts";
import { spoilSome } from "../class/hostile.ts";
import { measureGrade, type Usage } from "../class/run.ts";
import { inScratchFolder } from "../processes.ts";
import { printTable, rounded } from "../table.ts";

/** The same for the batch and for each student alone, where a batch would draw its own. */
const SEED = ["--seed", "bench"];

const HEADING = ["", "seconds", "ms a student", "CPU ms a student", "peak MB"];

const rowOf = (label: string, size: number, { seconds, cpuSeconds, peakMB }: Usage): string[] => [
  label,
  ...[seconds, (1000 * seconds) / size, (1000 * cpuSeconds) / size, peakMB].map(rounded),
];

function gradeHostileClass(folder: string, size: number): string[][] {
  spoilSome(generateClass(join(folder, "class"), size, CORE_EXERCISES, { right: 0, wrong: 0.3 }));
  const args = ["batch", join(folder, "class"), ...CORE_EXERCISES, ...SEED, "--out", join(folder, "out")];
  const rows = ["students", "again, with nothing changed"].map((label) =>
    rowOf(`${rounded(size)} ${label}`, size, measureGrade(args, folder)),
  );
  const count = readFileSync(join(folder, "out/gradebook.csv"), "utf8").trim().split("\n").length - 1;
  if (count !== size) throw new Error(`The gradebook of ${size} students has ${count} rows.`);
  return rows;
}

/** How time and memory grow from one student to 2,000. */
export function classSizes(): void {
  const one = inScratchFolder((folder) =>
    rowOf("`grade` on the solutions", 1, measureGrade([...CORE_EXERCISES, "--submission", "solutions"], folder)),
  );
  const classes = [200, 2000].flatMap((size) => inScratchFolder((folder) => gradeHostileClass(folder, size)));
  printTable("`grade batch` on the four core exercises. 30% of answers are wrong, and one student in 50 is hostile.", [
    HEADING,
    one,
    ...classes,
  ]);
}

/** Grades 1,000 students together, and then each in a process of their own. */
export function classEqualsAlone(): void {
  inScratchFolder((folder) => {
    const [row] = gradeHostileClass(folder, 1000);
    const gradebook = readFileSync(join(folder, "out/gradebook.csv"), "utf8");
    const usages = readdirSync(join(folder, "class")).map((name) => {
      const student = name.replace(".zip", "");
      const args = [...CORE_EXERCISES, ...SEED, "--json", "--submission", join(folder, "class", name)];
      const { output, ...usage } = measureGrade(args, folder);
      const { score, exercises }: { score: number; exercises: { score: number }[] } = JSON.parse(output);
      // The gradebook leaves a corrupt zip for a person to decide.
      const scores = [...exercises.map((exercise) => exercise.score), score].map((one) =>
        name === student ? one : "",
      );
      const cells = [student, student, ...scores];
      const feedback = readFileSync(join(folder, "out/feedback", `${student}.json`), "utf8");
      if (output !== feedback || !gradebook.includes(`\n${cells.join()},`))
        throw new Error(`${student} differs alone.`);
      return usage;
    });
    const sum = (key: keyof Usage): number => usages.reduce((total, usage) => total + usage[key], 0);
    const peakMB = Math.max(...usages.map((usage) => usage.peakMB));
    const alone = rowOf("each alone, one after another", 1000, {
      seconds: sum("seconds"),
      cpuSeconds: sum("cpuSeconds"),
      peakMB,
    });
    printTable("Every row and every JSON report is the same both ways.", [HEADING, row, alone]);
  });
}
