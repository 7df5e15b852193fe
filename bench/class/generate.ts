import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { layout } from "@vecgrade/harness";
import { seededRandom } from "@vecgrade/regression/pipeline";
import { ROOT } from "../processes.ts";

export const CORE_EXERCISES = ["shape-check", "loss-dot-product", "fold-bias", "time-training"];

/** The share of answers that are each kind. The rest are the solution. */
export interface Mix {
  right: number;
  wrong: number;
  /** Whether answers from the same sample differ only in a comment. Otherwise each has code of its own. */
  isAlike?: boolean;
}

export const USUAL_MIX: Mix = { right: 0.35, wrong: 0.3 };

function samples(id: string, kind: keyof Mix): string[] {
  const folder = join(ROOT, "grader/samples", id, kind);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => name.endsWith(".ts")).map((name) => readFileSync(join(folder, name), "utf8"));
}

/**
 * Writes a folder for each of `size` made-up students, holding `<id>.ts` for each exercise, and returns the folders.
 * No two files are the same. A smaller class is the start of a larger one.
 */
export function generateClass(root: string, size: number, ids = CORE_EXERCISES, mix = USUAL_MIX): string[] {
  const random = seededRandom("class");
  const pools = ids.map((id) => ({
    id,
    solution: readFileSync(join(ROOT, "solutions", `${id}.ts`), "utf8"),
    right: samples(id, "right"),
    wrong: samples(id, "wrong"),
  }));

  return Array.from({ length: size }, (_, student) => {
    const folder = join(root, `student-${String(student).padStart(5, "0")}`);
    mkdirSync(folder, { recursive: true });
    for (const { id, solution, right, wrong } of pools) {
      const draw = random();
      const pool = draw < mix.right ? right : draw < mix.right + mix.wrong ? wrong : [];
      const code = pool[Math.floor(random() * pool.length)] ?? solution;
      writeFileSync(
        join(folder, `${id}.ts`),
        `${code}\n${mix.isAlike ? "// " : ""}export const student${student} = ${student};\n`,
      );
      const others = join(ROOT, layout.otherSolutions(id));
      if (code === solution && existsSync(others)) cpSync(others, join(folder, id), { recursive: true });
    }
    return folder;
  });
}
