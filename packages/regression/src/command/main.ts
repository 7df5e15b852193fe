import { getSystemErrorMap } from "node:util";
import { DivergenceError } from "@vecgrade/linalg/tuned";
import { CommanderError } from "commander";
import Papa from "papaparse";
import { DependentColumnsError } from "../exact/dependence.ts";
import { InputError, printable } from "../table/input-error.ts";
import { fitCommand } from "./options.ts";
import { run } from "./run.ts";

// `pnpm fit` starts in the project's root, but the paths it is given start where it was typed.
if (process.env.npm_lifecycle_event === "fit" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

try {
  await fitCommand().exitOverride().action(run).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(`error: ${printable(explain(error))}`);
    process.exitCode = error instanceof RangeError ? 1 : 2;
  }
}

/** The message for a failure that the user can put right. Any other is thrown on, with its stack. */
function explain(error: unknown): string {
  if (error instanceof DivergenceError) return `${error.message}. Try a smaller --lr`;
  if (error instanceof DependentColumnsError) {
    return `${error.message}. Leave those out with --exclude "${Papa.unparse([error.columns]).replaceAll('"', '\\"')}"`;
  }
  if (error instanceof InputError || error instanceof RangeError) return error.message;
  const { errno = 0, path } = error as NodeJS.ErrnoException;
  const [, reason] = getSystemErrorMap().get(errno) ?? [];
  if (reason && path) return `${path}: ${reason}`;
  throw error;
}
