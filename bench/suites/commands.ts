import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { Course, layout, solutionFiles } from "@vecgrade/harness";
import { GRADE } from "../class/run.ts";
import { copyCourse, writeFiles } from "../files.ts";
import { testFileFor, VITEST, writeVitestProject } from "../plain-vitest.ts";
import { inScratchFolder, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";
import { medians, timeNode } from "../timing.ts";

/** The commands and cases that have no target of their own, each beside one small Vitest run. */
export function commands(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [course, project] = ["course", "project"].map((name) => join(folder, name));
    copyCourse(course);
    await writeVitestProject(project, ["loss-dot-product"]);
    const answer = `export * from ${JSON.stringify(join(ROOT, "solutions/loss-dot-product.ts"))};`;
    writeFiles(project, { "loss-dot-product.ts": answer, "answer.test.ts": testFileFor(["loss-dot-product"], 0) });

    const grade =
      (...args: string[]) =>
      (): Promise<number> =>
        timeNode([GRADE, ...args], course, [0, 1]);
    const after = (path: string, run: () => Promise<number>) => (): Promise<number> => {
      rmSync(join(course, path), { recursive: true, force: true });
      return run();
    };
    const solved = join(folder, "solved");
    copyCourse(solved);
    for (const id of (await Course.load(ROOT)).ids) {
      for (const [file] of solutionFiles(ROOT, id)) {
        cpSync(join(ROOT, file), join(solved, layout.folder(id), relative("solutions", file)));
      }
    }
    let edits = 0;
    function gradeAfterAnEdit(): Promise<number> {
      appendFileSync(join(solved, layout.answer("fold-bias")), `\nexport const edit${++edits} = 1;`);
      return timeNode([GRADE], solved);
    }
    const slowLoader = join(course, "grader/samples/fold-bias/right/top-level-full-training.ts");
    const jobs = [
      ["`vitest run`, one small file", (): Promise<number> => timeNode([VITEST, "run"], project)],
      ["`grade`, nothing started", grade("--submission", "grader/stubs")],
      ["the whole course, all right", grade("--submission", "solutions")],
      ["the same as the student's own work, after one edit", gradeAfterAnEdit],
      ["one exercise, cold cache", after("node_modules/.cache", grade("fold-bias", "--submission", "solutions"))],
      ["the whole course, cold cache", after("node_modules/.cache", grade("--submission", "solutions"))],
      ["a 20,000-step training left at the top level", grade("fold-bias", "--submission", slowLoader)],
      ["`handout`, the whole course", after("../handout", grade("handout", "../handout"))],
    ] as const;

    const times = await medians(3, ...jobs.map(([, run]) => run));
    const rows = jobs.map(([label], i) => [label, rounded(times[i]), `${rounded(times[0] / times[i])}×`]);
    printTable("Other commands and cases: the median of 3 whole processes.", [
      ["", "ms", "speed against Vitest"],
      ...rows,
    ]);
  });
}
