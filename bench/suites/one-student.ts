import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Course, layout } from "@vecgrade/harness";
import { CORE_EXERCISES } from "../class/generate.ts";
import { GRADE } from "../class/run.ts";
import { copyCourse, writeFiles } from "../files.ts";
import { NOT_PLAIN, testFileFor, VITEST, writeVitestProject } from "../plain-vitest.ts";
import { inScratchFolder, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";
import { medians, timeNode } from "../timing.ts";

const ROUNDS = 5;

function firstWrongSample(id: string): string {
  const folder = join(ROOT, "grader/samples", id, "wrong");
  return readFileSync(join(folder, readdirSync(folder).sort()[0]), "utf8");
}

/** `grade ID` after an edit, against `vitest run` on one file that makes the same calls. */
export function oneStudent(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [course, project] = ["course", "project"].map((name) => join(folder, name));
    copyCourse(course);
    const { ids } = await Course.load(ROOT);
    await writeVitestProject(
      project,
      ids.filter((id) => !NOT_PLAIN.includes(id)),
    );
    let edits = 0;
    const edited = (code: string): string => `${code}\nexport const edit = ${++edits};\n`;
    const solution = (id: string): string => readFileSync(join(ROOT, layout.solution(id)), "utf8");

    const grading = (id: string, code: string, exitCode: number, until?: "output") => (): Promise<number> => {
      writeFiles(course, { [layout.answer(id)]: edited(code) });
      return timeNode([GRADE, id], course, [exitCode], until);
    };
    const testing = (id: string) => (): Promise<number> => {
      writeFiles(project, { [`${id}.ts`]: edited(solution(id)), "answer.test.ts": testFileFor([id], 0) });
      return timeNode([VITEST, "run"], project);
    };

    const rows = [["", "`vitest run`", "right answer", "wrong, to the verdict", "wrong, with its line"]];
    for (const id of ids) {
      const otherFiles = layout.otherSolutions(id);
      if (existsSync(join(ROOT, otherFiles)))
        cpSync(join(ROOT, otherFiles), join(course, layout.folder(id), id), { recursive: true });
      const peer = testing(NOT_PLAIN.includes(id) ? "loss-dot-product" : id);
      const [vitest, ...ours] = await medians(
        ROUNDS,
        peer,
        grading(id, solution(id), 0),
        grading(id, firstWrongSample(id), 1, "output"),
        grading(id, firstWrongSample(id), 1),
      );
      const label = CORE_EXERCISES.includes(id) ? `${id} ★` : id;
      rows.push([label, rounded(vitest), ...ours.map((ms) => `${rounded(ms)} (${(vitest / ms).toFixed(1)}×)`)]);
    }
    printTable(`One exercise after an edit, in ms: the median of ${ROUNDS} whole processes.`, rows);
  });
}
