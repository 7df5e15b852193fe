import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { CourseError } from "@vecgrade/harness";
import { InvalidArgumentError } from "commander";

export const FORMATS = ["html", "json", "junit", "github", "gradescope", "prairielearn", "classroom50"] as const;

export type Format = (typeof FORMATS)[number];

export interface ReportRequest {
  format: Format;
  file: string;
}

/** Adds one `--report FORMAT=FILE` to the earlier ones. */
export function addReportRequest(text: string, earlier: ReportRequest[] = []): ReportRequest[] {
  const [name, ...path] = text.split("=");
  const format = FORMATS.find((format) => format === name.toLowerCase());
  if (!format) throw new InvalidArgumentError(`The formats are ${FORMATS.join(", ")}.`);
  const file = path.join("=") || (format === "github" && process.env.GITHUB_STEP_SUMMARY);
  if (!file) throw new InvalidArgumentError(`Name the file to write, as ${format}=FILE.`);
  if (/\.(?:[cm]?[jt]s|zip)$/i.test(file)) throw new InvalidArgumentError("That could overwrite someone's work.");
  if (earlier.some((other) => resolve(other.file) === resolve(file))) {
    throw new InvalidArgumentError("Each report needs a file of its own.");
  }
  return [...earlier, { format, file }];
}

export function parsePercent(text: string): number {
  const percent = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
  if (!(percent <= 100)) throw new InvalidArgumentError("It should be a percentage from 0 to 100.");
  return percent;
}

export function numberIn(option: string, text: string, least: number, most: number): number {
  const value = /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new CourseError(`${option} takes a number from ${least} to ${most}, not "${text}".`);
}

export const processCount = (text: string | undefined): number =>
  text === undefined ? availableParallelism() : Math.floor(numberIn("--jobs", text, 1, 256));
