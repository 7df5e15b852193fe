import fc from "fast-check";
import { expect, test } from "vitest";
import { Deadline, latePercent, parseTime } from "../src/course/deadline.ts";
import { validateCourse } from "../src/course/validate.ts";

const units = [
  { id: "first", title: "First", exercises: ["a", "b"] },
  { id: "second", title: "Second", exercises: ["c"] },
];
const courseWith = (fields, term = { timeZone: "America/New_York" }) =>
  validateCourse(
    {
      title: "T",
      seed: "s",
      library: [],
      units,
      ...term,
      assignments: [fields].flat().map((one) => ({ id: "hw-1", exercises: ["a"], ...one })),
    },
    "course.ts",
  );

test("an assignment's units are opened, in course order", () => {
  expect(courseWith({ exercises: ["c", "first", "a"] }).assignments[0].exercises).toEqual(["a", "b", "c"]);
});

test.each([
  [{ id: "first" }, 'id: the id "first" is used twice'],
  [{ exercises: ["d"] }, 'no exercise or unit "d"'],
  [{ noCredit: ["b"] }, '"b" is not one of'],
  [{ due: "2027-02-30 12:00" }, "is not a date and time"],
  [{ due: "2027-03-14 02:30" }, "does not exist in America/New_York"],
  [{ due: "2027-11-07 01:30" }, "comes twice in America/New_York"],
  [{ due: "2027-01-15", late: { cutOff: "2027-01-14" } }, "earlier than `due`"],
  [{ late: { perDay: 0.1 } }, "give a percentage"],
  [{ rubric: [{ id: "total", title: "T", points: 1 }] }, 'already has a column "total"'],
  [[{ weight: 1 }, { id: "hw2" }], "every assignment a weight"],
  [{ due: "2027-01-15 23:59" }, "needs the course's timeZone", {}],
  [{}, "not the name of a time zone", { timeZone: "Eastern" }],
])("%j is refused", (fields, message, term) => {
  expect(() => courseWith(fields, term)).toThrow(message);
});

test.each([
  ["2027-01-15", "America/Los_Angeles", "2027-01-16T07:59:59.999Z"],
  ["2027-07-15 17:00", "America/Los_Angeles", "2027-07-16T00:00:59.999Z"],
  ["2027-07-15 17:00:00", "Asia/Kathmandu", "2027-07-15T11:15:00.999Z"],
  ["2027-11-07 01:30-05:00", "America/New_York", "2027-11-07T06:30:59.999Z"],
  ["2027-01-15T23:59-08:00", undefined, "2027-01-16T07:59:59.999Z"],
])("%s in %s ends at %s", (text, zone, instant) => {
  expect(parseTime(text, zone).toJSDate().toISOString()).toBe(instant);
});

test("work that is due at the end of a day is as many days late as the local calendar says", () => {
  const zones = fc.constantFrom("America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "Asia/Tokyo");
  const dueDays = fc.constantFrom("2027-03-12", "2027-03-26", "2027-04-02", "2027-10-01", "2027-10-29", "2027-11-05");
  const property = fc.property(
    zones,
    dueDays,
    fc.integer({ min: -1, max: 6 }),
    fc.integer({ min: -70, max: 70 }),
    (timeZone, due, days, minutes) => {
      const deadline = Deadline.of({ due }, timeZone);
      const time = deadline.due.toMillis() + days * 86_400_000 + minutes * 60_000;
      const localDay = new Date(time).toLocaleDateString("sv", { timeZone });
      expect(deadline.daysLate(time)).toBe(Math.max(0, (Date.parse(localDay) - Date.parse(due)) / 86_400_000));
    },
  );
  fc.assert(property, { seed: 16, numRuns: 300 });
});

test("grace moves only the deadline, and an extension past the cut-off takes it along", () => {
  const deadline = Deadline.of({ due: "2027-01-15", late: { graceMinutes: 15, cutOff: "2027-01-17" } }, "UTC");
  const times = ["16T00:14:59", "16T00:15:00", "17T00:00:00"].map((time) => Date.parse(`2027-01-${time}Z`));
  expect(times.map((time) => deadline.daysLate(time))).toEqual([0, 1, 2]);
  const extended = deadline.movedTo(parseTime("2027-01-20", "UTC"));
  const isPast = (one) => ["18T00:00", "21T00:15"].map((time) => one.isPastCutOff(Date.parse(`2027-01-${time}Z`)));
  expect([isPast(deadline), isPast(extended)]).toEqual([
    [true, true],
    [false, true],
  ]);
});

test.each([
  [{ perDay: 30 }, [0, 60, 100, 30]],
  [{ perDay: 10, flat: 25 }, [0, 20, 40, 25]],
  [{ flat: 25 }, [0, 25, 25, 25]],
  [{}, [0, 0, 0, 0]],
])("%j costs %j on time, two and four days late, and late by an unknown time", (policy, percents) => {
  expect([0, 2, 4, undefined].map((days) => latePercent(policy, days))).toEqual(percents);
});
