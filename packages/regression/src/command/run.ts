import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { fit } from "../pipeline/fit.ts";
import { InputError } from "../table/input-error.ts";
import { readTable } from "../table/read-table.ts";
import { idleOptions, type Options } from "./options.ts";
import { asJson, asText } from "./print.ts";
import { withProgress } from "./progress.ts";

const MARKS = { point: ".", comma: "," } as const;

/** Reads the file, fits it and reports. */
export async function run(file: string, options: Options): Promise<void> {
  const { html, method } = options;
  if (statSync(file).isDirectory()) throw new InputError(`${file} is a folder, not a file`);
  if (html && sameFile(file, html)) throw new InputError(`--html ${html} would overwrite the data`);
  const idle = idleOptions(options);
  if (idle.length > 0) console.error(`Ignoring ${idle.join(", ")}, which --method ${method} does not use.`);

  const decimal = options.decimal && MARKS[options.decimal];
  const table = await withProgress("Reading: {value} rows", (onRows) =>
    readTable(file, { ...options, decimal, onRows }),
  );
  // JSON holds these too, but a program reads that, and they are for a person.
  if (options.json) for (const note of table.notes) console.error(note);
  const result = await withProgress("Training: {bar} {percentage}% of {total} steps", (onProgress) =>
    fit(table.data, { ...options, onProgress }),
  );
  console.log(options.json ? asJson(table, result) : asText(table, result));
  if (html) {
    const { page } = await import("../page/page.ts");
    mkdirSync(dirname(html), { recursive: true });
    writeFileSync(html, page(basename(file), table, result));
    console.error(`Wrote ${html}`);
  }
}

function sameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return first?.ino === second?.ino && first?.dev === second?.dev;
}
