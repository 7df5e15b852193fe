import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CourseError, type Exercise, layout } from "@vecgrade/harness";
import { prepareState, STATE } from "./state.ts";

export interface Reset {
  changed: boolean;
  /** Where the old file is kept, relative to the course. */
  backup?: string;
}

function keep(root: string, id: string, work: Buffer): string {
  for (let number = 1; ; number++) {
    const backup = `${STATE}/backups/${id}.${number}.bak`;
    try {
      writeFileSync(prepareState(root, backup), work, { flag: "wx", flush: true });
      return backup;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === "EEXIST" && syscall === "open") continue;
      throw new CourseError(`Nothing was reset, because the backup could not be written: ${(error as Error).message}`);
    }
  }
}

/** Puts the stub back. The old file is replaced only once its copy is on the disk. */
export function resetAnswer(root: string, { id, stub }: Pick<Exercise, "id" | "stub">): Reset {
  const answer = join(root, layout.answer(id));
  const work = existsSync(answer) ? readFileSync(answer) : undefined;
  if (work?.toString().replaceAll("\r\n", "\n") === stub) return { changed: false };
  const backup = work && keep(root, id, work);

  // Renaming replaces a link, where writing would overwrite the file that it points to.
  const draft = `${answer}.${process.pid}.tmp`;
  mkdirSync(dirname(answer), { recursive: true });
  writeFileSync(draft, stub);
  renameSync(draft, answer);
  return { changed: true, backup };
}
