import fc from "fast-check";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { readCanvas } from "../src/download/canvas.ts";
import { readRoster } from "../src/roster/read.ts";
import { fillRoster } from "../src/roster/roster.ts";
import { contentsOf, rosterOf } from "./download.ts";

// Every name here is made up.
const enrolling = (...ids) => rosterOf("Student,ID,Section,Work (5)", ...ids.map((id) => `"Doe, Jo",${id},A,`));

async function filesByUser(names, roster?) {
  const { handIns, ambiguous } = await contentsOf(
    folderOf(Object.fromEntries(names.map((name) => [name, "x"]))),
    roster,
  );
  const read = handIns.map(({ people, files, unreadable }) => [people[0].id, Object.keys({ ...files, ...unreadable })]);
  return { ...Object.fromEntries(read), ...(ambiguous.length > 0 && { ambiguous }) };
}

test.each([
  ["the exercise's name", ["team_1_40_90_a.ts"], undefined, { 40: ["a.ts"] }],
  ["that name, when both are enrolled", ["team_1_40_90_a.ts"], enrolling(1, 40), { 40: ["a.ts"] }],
  ["the roster", ["team_1_40_90_work.zip"], enrolling(40), { 40: [] }],
  ["a file beside it", ["team_1_40_90_a.ts", "team_1_40_91_c.ts"], enrolling(1, 40), { 40: ["a.ts", "c.ts"] }],
  ["the classmate's own file", ["team_1_40_90_c.ts", "roe_1_91_a.ts"], undefined, { 1: ["a.ts"], 40: ["c.ts"] }],
  ["the name on the roster", ["doejo_1_40_2_a.ts"], enrolling(1, 40), { 1: ["2_a.ts"] }],
  ["the LATE mark", ["team_1_LATE_40_90_2_c.ts"], undefined, { 40: ["2_c.ts"] }],
  ["the name of a link", ["team_1_40_link.html"], enrolling(1, 40), { 40: ["link.html"] }],
])("a name with two readings is settled by %s", async (_, names, roster, expected) => {
  expect(await filesByUser(names, roster)).toEqual(expected);
});

test.each([
  ["nothing tells", ["team_1_40_90_work.zip"], enrolling(1, 40)],
  ["the roster and the name disagree", ["team_1_40_90_a.ts", "team_1_40_91_c.ts"], enrolling(1)],
])("it is nobody's when %s", async (_, names, roster) => {
  const ambiguous = names.map((name) => expect.stringMatching(`^${name} .* user 1 or 40\\.`));
  expect(await filesByUser(names, roster)).toEqual({ ambiguous });
});

test("with the whole class on the roster, no file goes to anyone but its owner", () => {
  const id = fc.integer({ min: 1, max: 12 });
  const file = fc.constantFrom("a.ts", "c.ts", "work.zip", "2_c.ts", "3_a.ts");
  const owner = fc.record({ id, team: fc.option(id), late: fc.constantFrom("", "_LATE"), file });
  const property = fc.property(fc.uniqueArray(owner, { selector: ({ id }) => id, minLength: 1 }), (owners) => {
    const nameOf = ({ id, team }) => (team ? `team${"x".repeat(id)}_${team}` : `doe${"x".repeat(id)}`);
    const fileOf = (one) => `${nameOf(one)}${one.late}_${one.id}_${900 + one.id}_${one.file}`;
    const rows = Array.from({ length: 12 }, (_, i) => `${nameOf({ id: i + 1 })},${i + 1},`);
    const hints = { exercises: ["a"], roster: rosterOf("Student,ID,Work (5)", ...rows) };
    const { handIns, ambiguous } = readCanvas(
      owners.map((one) => ({ name: fileOf(one) })),
      hints,
    );
    const truth = new Map(owners.map((one) => [fileOf(one), String(one.id)]));
    for (const { origin, people } of handIns) expect(people[0].id).toBe(truth.get(origin));
    expect(handIns.length + ambiguous.length).toBe(owners.length);
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
});

test("the import sheet has no other assignment, no points row and no student without a mark", () => {
  const text = [
    "Student;ID;SIS User ID;SIS Login ID;Section;Notes;Midterm (4);Work (5);Final Score",
    "    Points Possible;;;;;;50,00;10,00;(read only)",
    "=Doe, Jo;1;0429;jo;A;quiet;;;80",
    "Roe, Al;2;0430;al;A;;41,00;7,00;82",
    "Poe, Ed;3;0431;ed;A;;12,00;EX;24",
  ].join("\n");
  const roster = readRoster({ path: "export.csv", text }, "Work");
  const [jo, , ed] = roster.students;
  expect(
    fillRoster(
      roster,
      new Map([
        [jo, 15],
        [ed, 20],
      ]),
      20,
    ),
  ).toBe(`\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Work (5)\r\n"'=Doe, Jo",1,0429,jo,A,7.5\r\n`);
});

test("the sheet starts with LastName exactly, and has the Section that Canvas requires", () => {
  const roster = rosterOf("\ufefflastname,firstname,id,Work (5)", "Doe,Jo,1,");
  expect(fillRoster(roster, new Map([[roster.students[0], 0]]), 20)).toBe(
    "LastName,FirstName,ID,Section,Work (5)\r\nDoe,Jo,1,,0\r\n",
  );
});

test("an id that a spreadsheet has formatted as a number is read, and written back, as Canvas has it", () => {
  const roster = enrolling("11.0", '"4,021"');
  expect(fillRoster(roster, new Map(roster.students.map((student) => [student, 1])), 1)).toMatch(
    /,11,A,1\s+.*,4021,A,1/,
  );
});
