import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { DivergenceError } from "@vecgrade/linalg/tuned";
import { SingleBar } from "cli-progress";
import { CommanderError } from "commander";
import Papa from "papaparse";
import { DependentColumnsError } from "../exact/householder.ts";
import { fitParts } from "../pipeline/fit.ts";
import { InputError, printable } from "../table/input-error.ts";
import { readTable } from "../table/read-table.ts";
import { Threads } from "../threads/threads.ts";
import { type CommandOptions, fitCommand, idleOptions } from "./options.ts";
import { asJson, asText } from "./output.ts";

const MARKS = { point: ".", comma: "," } as const;

/** The first thread also puts the rows in order, and cannot keep up with more than this. */
const MOST_THREADS = 4;

/** Reads the file, fits it and reports. */
async function run(file: string, options: CommandOptions): Promise<void> {
  const { html, method } = options;
  if (statSync(file).isDirectory()) throw new InputError(`${file} is a folder, not a file`);
  if (html && sameFile(file, html)) throw new InputError(`--html ${html} would overwrite the data`);
  const idle = idleOptions(options);
  if (idle.length > 0) console.error(`Ignoring ${idle.join(", ")}, which --method ${method} does not use.`);

  const decimal = options.decimal && MARKS[options.decimal];
  const count = Math.min(availableParallelism(), MOST_THREADS) - 1;
  const threads = new Threads({ script: new URL("worker.js", import.meta.url), count });
  const table = withProgress("Reading: {value} rows", (onRows) =>
    readTable(file, { ...options, decimal, onRows }, threads),
  );
  // JSON holds these too, but a program reads that, and they are for a person.
  if (options.json) for (const note of table.notes) console.error(note);
  const result = withProgress("Training: {bar} {percentage}% of {total} steps", (onProgress) =>
    fitParts(table.data, { ...options, onProgress }, threads),
  );
  console.log(options.json ? asJson(table, result) : asText(table, result));
  if (html) {
    const { page } = await import("./page.ts");
    mkdirSync(dirname(html), { recursive: true });
    writeFileSync(html, page(basename(file), table, result));
    console.error(`Wrote ${html}`);
  }
}

function sameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return first?.ino === second?.ino && first?.dev === second?.dev;
}

/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 1000;

/** Runs `work`, showing on standard error what it reports: a bar in a terminal, and a line now and then elsewhere. */
function withProgress<Value>(format: string, work: (report: (done: number, total?: number) => void) => Value): Value {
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
    return work((done, total = Number.MAX_SAFE_INTEGER) => {
      if (bar.isActive) bar.update(done);
      else if (performance.now() - start > QUIET_MS) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}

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
