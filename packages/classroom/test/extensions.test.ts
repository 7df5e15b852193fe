import { Deadline } from "@vecgrade/harness/deadline";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { grantExtensions, readExtensions } from "../src/gradebook/extensions.ts";
import { workbookOf } from "./zip.ts";

const timeZone = "America/Los_Angeles";
const HEADER = "student,assignment,due,days\n";

const extensionsIn = (content) =>
  readExtensions({
    root: folderOf({ sheet: content }),
    term: { extensions: "sheet", timeZone },
    assignments: [{ id: "hw1" }],
  });

const deadlinesIn = async (content) =>
  (await extensionsIn(content)).map(({ extend }) => extend(Deadline.of({ due: "2027-03-12 17:00" }, timeZone)).text);

test.each([
  "2027-03-18 17:30",
  "2027-03-19T00:30Z",
  "3/18/2027 5:30 PM",
  "3/18/27 17:30",
  "18/03/2027 17:30:00",
  "18.03.2027 17:30",
  '"Mar 18, 2027 5:30pm"',
])("%s is read in the course's zone", async (due) => {
  expect(await deadlinesIn(`${HEADER}ann,HW1,${due},\n`)).toEqual(["2027-03-18 17:30 PDT"]);
});

test("days keep the time on the clock, and a workbook's dates are local", async () => {
  const rows = [
    ["Student", "Assignment", "Due", "Days"],
    ["ann", "hw1", "", 3],
    ["bo", "hw1", new Date("2027-03-18T17:20Z")],
    ["cy", "hw1", new Date("2027-03-18T00:00Z")],
  ];
  expect(await deadlinesIn(workbookOf(rows))).toEqual([
    "2027-03-15 17:00 PDT",
    "2027-03-18 17:20 PDT",
    "2027-03-18 23:59 PDT",
  ]);
});

test.each([
  ["ann,hw1,4/5/2027,", "could be 2027-04-05 or 2027-05-04"],
  ["ann,hw1,2027-03-01,", "earlier than everyone else's deadline"],
  ["ann,hw1,2027-03-18,2", "either a new due time or a number of days"],
  ["ann,hw1,,1.5", "not a whole number of days"],
  ["ann,hw9,,1", "not one of hw1"],
])("the row %s is refused", async (row, cause) => {
  await expect(deadlinesIn(HEADER + row)).rejects.toThrow(new RegExp(`row 2: .*${cause}`));
});

test("a student who is unknown may have yet to hand in, unless there is a roster or a near miss", async () => {
  const member = { id: "0429", formerIds: [], attempts: [], enrolled: { aliases: ["Ann@example.invalid"] } };
  const grant = async (student, hasRoster) =>
    grantExtensions(await extensionsIn(`${HEADER}${student},hw1,,1`), [member], hasRoster);
  expect((await grant("ann@example.invalid", true)).byMember.has(member)).toBe(true);
  expect((await grant("bo", false)).waiting).toEqual(["bo"]);
  await expect(grant("bo", true)).rejects.toThrow('no student "bo"');
  await expect(grant("429", false)).rejects.toThrow('Did you mean "0429"?');
});
