import { availableParallelism } from "node:os";
import { CourseError } from "@vecgrade/harness";

export function numberIn(option: string, text: string, least: number, most: number): number {
  const value = /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new CourseError(`${option} takes a number from ${least} to ${most}, not "${text}".`);
}

export const processCount = (text: string | undefined): number =>
  text === undefined ? availableParallelism() : Math.floor(numberIn("--jobs", text, 1, 256));

/** The zone is required, since the machine's own would make the gradebook depend on where it is run. */
export function deadline(text: string): string {
  const [, day, clock, seconds, zone] =
    /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)? ?(Z|[+-]\d\d:\d\d)$/.exec(text) ?? [];
  // Work at 23:59:30 meets a deadline of 23:59.
  const time = new Date(`${day}T${clock}${seconds ?? ":59"}.999${zone}`);
  if (!Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day)) return time.toISOString();
  throw new CourseError(`--due takes a date, a time and a zone, such as 2027-01-15T23:59-08:00, not "${text}".`);
}
