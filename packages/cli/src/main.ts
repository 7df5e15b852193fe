import { CourseError } from "@vecgrade/harness";
import { CommanderError } from "commander";
import { EXIT } from "./exit-code.ts";
import { program } from "./program.ts";
import { notInstalled } from "./start/set-up.ts";

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

program.parseAsync().catch((error: unknown) => {
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  process.exitCode = isHelp ? EXIT.passed : EXIT.fault;
  const isExpected = error instanceof CourseError || (error instanceof Error && "syscall" in error);
  const message = isExpected ? error.message : notInstalled(error);
  if (!(error instanceof CommanderError)) console.error(message ? `error: ${message}` : error);
});
