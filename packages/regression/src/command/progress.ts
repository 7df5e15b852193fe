import { SingleBar } from "cli-progress";

/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 1000;

/** Runs `work`, showing on standard error what it reports: a bar in a terminal, and a line now and then elsewhere. */
export async function withProgress<Result>(
  format: string,
  work: (report: (done: number, total?: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  const terminal = process.stderr.isTTY === true;
  const bar = new SingleBar({
    format,
    fps: terminal ? 20 : 0.5,
    noTTYOutput: true,
    clearOnComplete: terminal,
    linewrap: true,
  });
  const start = performance.now();
  try {
    return await work((done, total = Number.MAX_SAFE_INTEGER) => {
      if (bar.isActive) bar.update(done);
      else if (performance.now() - start > QUIET_MS) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}
