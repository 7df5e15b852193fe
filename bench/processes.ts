import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The repository, as seen from the bundle in bench/dist. */
export const ROOT = join(import.meta.dirname, "../..");

export const PYTHON = process.env.PYTHON ?? "python3";

const ONE_THREAD = {
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
  VECLIB_MAXIMUM_THREADS: "1",
};

/** What a program prints, run with its numerical libraries held to one thread. */
export function outputOf(program: string, args: string[]): string {
  const env = { ...process.env, ...ONE_THREAD };
  return execFileSync(program, args, { env, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
}

/** "numpy" and its version. Says so, and gives undefined, if the interpreter in PYTHON does not have it. */
export function findNumpy(): string | undefined {
  const { status, stdout } = spawnSync(PYTHON, ["-c", "import numpy; print(numpy.__version__)"], { encoding: "utf8" });
  if (status === 0) return `numpy ${stdout.trim()}`;
  console.log(`\nnumpy is left out, because ${PYTHON} does not have it. Set PYTHON to an interpreter that does.`);
  return undefined;
}

/** Runs `work` with a folder that is removed afterwards. */
export function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "vecgrade-bench-"));
  const remove = (): void => rmSync(folder, { recursive: true });
  let result: Result | undefined;
  try {
    result = work(folder);
    return result instanceof Promise ? (result.finally(remove) as Result) : result;
  } finally {
    if (!(result instanceof Promise)) remove();
  }
}
