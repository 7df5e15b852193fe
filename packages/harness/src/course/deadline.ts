// Deadlines, and how late work is. The time zone library is slow to load, so a plain `grade` never comes here.
import { DateTime, IANAZone } from "luxon";
import type { AssignmentDefinition, LatePolicy } from "./assignment-definition.ts";
import { CourseError } from "./course-error.ts";

export const isTimeZone = (name: string): boolean => IANAZone.isValidZone(name);

const WRITTEN_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):\d\d)(:\d\d)? ?(Z|[+-]\d\d:\d\d)?)?$/;
const ENGLISH = { locale: "en-US" };

/** The last instant of the day, minute or second that `text` names, so that 23:59:30 meets a deadline of 23:59. */
export function parseTime(text: string, zone: string | undefined): DateTime {
  const [, day, clock = "23:59", seconds = ":59", offset = ""] = WRITTEN_TIME.exec(text.trim()) ?? [];
  const local = `${day}T${clock}${seconds}.999`;
  const time = DateTime.fromISO(local + offset, { ...ENGLISH, zone: zone ?? "utc", setZone: zone === undefined });
  if (!time.isValid) throw new CourseError(`"${text}" is not a date and time such as 2027-01-15 23:59`);
  if (offset) return time;
  // The machine's own zone would make the marks depend on where they are worked out.
  if (zone === undefined) throw new CourseError(`"${text}" needs the course's timeZone, such as "Europe/Berlin"`);
  if (time.toISO({ includeOffset: false }) !== local) {
    throw new CourseError(`"${text}" does not exist in ${zone}, where the clocks go forward then`);
  }
  const readings = time.getPossibleOffsets().map((reading) => reading.toFormat("ZZ"));
  if (readings.length === 1) return time;
  throw new CourseError(
    `"${text}" comes twice in ${zone}, where the clocks go back then. Add ${readings.join(" or ")} to the time`,
  );
}

const timeText = (time: DateTime): string => time.toFormat("yyyy-MM-dd HH:mm ZZZZ");

/** One student's deadline for one assignment. Times are in milliseconds since 1970. */
export class Deadline {
  readonly graceEnds: DateTime;
  /** An extension past the cut-off takes the cut-off with it. */
  readonly cutOff?: DateTime;
  /** The end of each late day that has been asked about. A class asks often, and zones are slow to look up. */
  private readonly dayEnds = new Map<number, number>();

  constructor(
    readonly due: DateTime,
    private readonly graceMinutes = 0,
    private readonly declaredCutOff?: DateTime,
  ) {
    this.graceEnds = due.plus({ minutes: graceMinutes });
    this.cutOff = declaredCutOff && DateTime.max(declaredCutOff, this.graceEnds);
  }

  static of({ due, late }: Pick<AssignmentDefinition, "due" | "late">, zone: string | undefined): Deadline | undefined {
    if (due === undefined) return undefined;
    const cutOff = late?.cutOff === undefined ? undefined : parseTime(late.cutOff, zone);
    return new Deadline(parseTime(due, zone), late?.graceMinutes, cutOff);
  }

  /** A deadline that comes from elsewhere than the course, with no cut-off. */
  static at(time: number, zone = "utc", graceMinutes = 0): Deadline {
    return new Deadline(DateTime.fromMillis(time, { ...ENGLISH, zone }), graceMinutes);
  }

  movedTo(due: DateTime): Deadline {
    return new Deadline(due, this.graceMinutes, this.declaredCutOff);
  }

  get text(): string {
    return timeText(this.due);
  }

  isPastCutOff(time: number): boolean {
    return time > (this.cutOff?.toMillis() ?? Number.POSITIVE_INFINITY);
  }

  /** Each day ends at the deadline's time on the clock, so it has 23 or 25 hours when the clocks change. */
  daysLate(time: number): number {
    if (time <= this.graceEnds.toMillis()) return 0;
    let days = Math.max(1, Math.floor((time - this.due.toMillis()) / 86_400_000) - 1);
    while (this.endOfDay(days) < time) days++;
    return days;
  }

  /** `time` as the clock read where the deadline is. */
  localText(time: number): string {
    return timeText(DateTime.fromMillis(time, { ...ENGLISH, zone: this.due.zone }));
  }

  private endOfDay(days: number): number {
    const end = this.dayEnds.get(days) ?? this.due.plus({ days }).toMillis();
    this.dayEnds.set(days, end);
    return end;
  }
}

/** The percentage of its score that an answer loses. `days` is absent if it is late, but nothing says how late. */
export function latePercent({ perDay, flat = perDay ?? 0 }: LatePolicy, days: number | undefined): number {
  if (days === 0) return 0;
  return days === undefined || perDay === undefined ? flat : Math.min(100, perDay * days);
}
