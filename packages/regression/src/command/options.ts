import { Command, InvalidArgumentError, Option } from "commander";
import Papa from "papaparse";
import { SAMPLINGS, SCHEDULES } from "../pipeline/descent-settings.ts";
import { type FitOptions, METHODS } from "../pipeline/fit.ts";
import { PLAIN_NUMBER } from "../table/numbers.ts";
import type { TableOptions } from "../table/read-table.ts";
import { TOTALS_CHOICES } from "../table/totals.ts";

export type CommandOptions = FitOptions &
  Omit<TableOptions, "decimal"> & { decimal?: "point" | "comma"; json?: boolean; html?: string };

/** The `fit` command's arguments and help. */
export function fitCommand(): Command {
  const positive = numberThat("above 0, such as 0.1", (x) => x > 0 && Number.isFinite(x));
  const fraction = numberThat("from 0 up to but not including 1, such as 0.2", (x) => x >= 0 && x < 1);
  return new Command("fit")
    .description("Fit a linear model to a CSV, TSV or space-separated file, and print it in the data's own units.")
    .argument("<file>", "the data. With no header, its columns are named 1, 2, 3")
    .requiredOption("--target <column>", "the column to predict")
    .option("--features <a,b>", "the columns to predict from (default: all other numeric ones)", names)
    .option("--exclude <a,b>", "columns to leave out", names)
    .addOption(new Option("--method <name>", "how to fit").choices(METHODS).default("qr"))
    .option("--test-fraction <f>", "the share of the rows to hold out for testing (default: 0)", fraction)
    .option("--seed <text>", "fixes the split and the batches (default: 1)")
    .optionsGroup("Descent (batch and sgd):")
    .option("--steps <n>", "exactly this many updates (default: 20000, and for sgd at least 20 epochs)", wholeFrom(0))
    .option("--lr <x>", "the first step size, on scaled features (default: 0.1, or less to be stable)", positive)
    .addOption(
      new Option(
        "--schedule <name>",
        "how the step size falls (constant for batch and cosine for sgd by default)",
      ).choices(Object.keys(SCHEDULES)),
    )
    .option("--average", "report the mean of the models in the second half of the run")
    .option("--batch-size <n>", "rows per update of sgd (default: 32)", wholeFrom(1))
    .addOption(new Option("--sampling <how>", "sgd's rows: reshuffled epochs, or with replacement").choices(SAMPLINGS))
    .optionsGroup("Input and output:")
    .addOption(
      new Option("--decimal <mark>", "the decimal mark, where the file leaves doubt").choices(["point", "comma"]),
    )
    .option("--header-row <n>", "the header's row, or 0 for none, where the file leaves doubt", wholeFrom(0))
    .addOption(new Option("--totals <what>", "what to do with rows that look like totals").choices(TOTALS_CHOICES))
    .option("--json", "print the result as JSON")
    .option("--html <file>", "also write a page of charts");
}

/** The options that were given but that the method has no use for. */
export function idleOptions({ method, steps, lr, schedule, average, batchSize, sampling }: CommandOptions): string[] {
  const descent = { "--steps": steps, "--lr": lr, "--schedule": schedule, "--average": average };
  const stochastic = { "--batch-size": batchSize, "--sampling": sampling };
  const idle = method === "sgd" ? {} : method === "batch" ? stochastic : { ...descent, ...stochastic };
  return Object.entries(idle).flatMap(([flag, value]) => (value === undefined ? [] : flag));
}

/** One row of CSV, so that a name may hold a comma inside quotes. Repeating the option adds to the list. */
function names(text: string, earlier: string[] = []): string[] {
  const listed = Papa.parse<string[]>(text, { delimiter: "," }).data.flat();
  if (listed.length === 0) throw new InvalidArgumentError("Name at least one column.");
  return [...earlier, ...listed];
}

function wholeFrom(least: number): (text: string) => number {
  return numberThat(`that is whole and at least ${least}`, (x) => Number.isSafeInteger(x) && x >= least);
}

function numberThat(rule: string, allowed: (x: number) => boolean): (text: string) => number {
  return (text) => {
    if (PLAIN_NUMBER.test(text) && allowed(Number(text))) return Number(text);
    throw new InvalidArgumentError(`Give a number ${rule}.`);
  };
}
