// `grade review` and `grade feedback`.
import { join } from "node:path";
import { CourseError } from "@vecgrade/harness";
import { type CourseOptions, DIST, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { numberIn } from "../option-values.ts";

interface ReviewCommandOptions extends CourseOptions {
  port?: string;
  open: boolean;
}

export async function review(out: string, options: ReviewCommandOptions): Promise<ExitCode> {
  const { startReview } = await import("@vecgrade/classroom/review");
  const port = Math.round(numberIn("--port", options.port ?? "0", 0, 65_535));
  const running = await startReview(await openCourse(options), { out, port, assets: join(DIST, "review") });
  // A second signal finds no listener, and ends the process at once.
  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
  console.log(`Reviewing ${out} at\n\n  ${running.url}\n\nKeep this address to yourself. Press Ctrl-C to stop.`);
  if (options.open && process.stdout.isTTY)
    running.openBrowser().catch(() => console.log("No browser could be started. Open the address in one."));

  // After a hang-up there is no terminal to write to.
  if ((await stopped) !== "SIGHUP") console.log("\nStopping, once the gradebook is up to date.");
  const { kind, message = "" } = await running.stop();
  if (kind !== "current") {
    throw new CourseError(
      `Every comment and mark is saved, but not all are in the gradebook. ${message}\n` +
        `Run ${terminalStyle().command} batch --out ${out} to bring it up to date.`,
    );
  }
  console.log("The gradebook and the feedback hold every comment and mark.");
  return EXIT.passed;
}

export async function feedback(out: string, options: CourseOptions): Promise<ExitCode> {
  const { writeUploads } = await import("@vecgrade/classroom/feedback");
  process.stdout.write(await writeUploads(await openCourse(options), out));
  return EXIT.passed;
}
