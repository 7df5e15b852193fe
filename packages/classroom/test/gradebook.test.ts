import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readOverrides } from "../src/gradebook/overrides.ts";
import { HALF, RIGHT, school, work } from "./class.ts";

const canvasRoster = (grades) =>
  [
    "Student,ID,SIS User ID,Section,Essay (7),Doubling (8),Current Score",
    "Points Possible,,,,10.00,20.00,(read only)",
    `"Test, Jo",11,0429,A,9.50,${grades[0]},95`,
    `"Test, Jo",12,429,A,EX,${grades[1]},`,
    `"Test, Zoë",13,77,B,,3.00,`,
    `"Test, Excused",14,78,B,,EX,`,
    "",
  ].join("\r\n");

test("a Canvas download fills in the teacher's export, and nobody is dropped or zeroed", async () => {
  const { batch, read, rows } = school({
    "class/testjo_11_1_double.ts": HALF,
    "class/testjo_LATE_12_2_double.ts": RIGHT,
    "class/testexcused_14_3_double.ts": RIGHT,
    "class/dropped_99_4_double.ts": RIGHT,
    "export.csv": canvasRoster(["", "1.00"]),
  });
  const options = ["double", "--roster", "export.csv", "--late-penalty", "10"];
  expect((await batch(...options)).stderr).toMatch(/--roster-column:\n {2}Essay \(7\)\n {2}Doubling \(8\)/);
  const { stdout } = await batch(...options, "--roster-column", "doubling");
  expect(stdout).toMatch(/scaled from 5 to 20[\s\S]*Unmatched.*\n +99 [\s\S]*Absent.*\n +13 /);
  expect(read("out/roster-filled.csv")).toBe(
    '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Doubling (8)\r\n"Test, Jo",11,0429,,A,8\r\n"Test, Jo",12,429,,A,18\r\n',
  );
  expect(rows()).toMatchObject([
    { student: "11", name: "Test, Jo", total: "2", late: "no", status: "graded" },
    { student: "12", name: "Test, Jo", double: "5", penalty: "0.5", total: "4.5", late: "yes" },
    { student: "13", name: "Test, Zoë", double: "", total: "", status: "absent" },
    { student: "14", notes: "Excused on the roster." },
    { student: "99", total: "5", status: "unmatched" },
  ]);
});

test("a Moodle group's score goes to its members, and not to the participant who has its number", async () => {
  const { batch, rows } = school({
    "class/Team 1_5_assignsubmission_file/double.ts": RIGHT,
    "class/Solo OTest_8_assignsubmission_file/double.ts": HALF,
    "sheet.csv": [
      "Identifier,Full name,Status,Group,Grade,Maximum Grade",
      "Participant 5,Five Test,No submission,Team 2,,5.00",
      "Participant 6,Six Test,Submitted for grading,Team 1,,5.00",
      "Participant 7,Seven Test,Submitted for grading,Team 1,,5.00",
      "Participant 8,Solo O'Test,Submitted for grading - 2 hours late,,,5.00",
    ].join("\n"),
  });
  await batch("double", "--roster", "sheet.csv", "--late-penalty", "50%");
  expect(rows("out/roster-filled.csv").map(({ Grade }) => Grade)).toEqual(["5", "5", "1"]);
  expect(rows().map(({ student, status }) => `${student} ${status}`)).toEqual([
    "5 absent",
    "6 graded",
    "7 graded",
    "8 graded",
  ]);
});

test("each member of a Gradescope group has a row, and --due decides who is late", async () => {
  const record = (folder, time, ...ids) =>
    `${folder}:\n  :created_at: 2027-01-16 ${time} Z\n  :submitters:\n${ids.map((id) => `  - :sid: ${id}\n`).join("")}`;
  const { batch, rows } = school({
    "class/submission_metadata.yml": record("one", "07:59:59.5", "01", "02") + record("two", "08:00:00.0", "03"),
    "class/one/double.ts": RIGHT,
    "class/two/double.ts": RIGHT,
  });
  expect((await batch("--due", "2027-01-15")).stderr).toContain("a date, a time and a zone");
  await batch("double", "--due", "2027-01-15T23:59-08:00", "--late-penalty", "20");
  expect(rows()).toMatchObject([
    { student: "01", total: "5", group: "01 02", late: "no" },
    { student: "02", total: "5", group: "01 02" },
    { student: "03", total: "4", late: "yes" },
  ]);
});

test("overrides survive a regrade, even one that does not name them", async () => {
  const { root, batch, write, column } = school({
    ...work("0429", "return 0"),
    ...work("429", "return 0"),
    ...work("=1+1"),
    "manual.csv": "Student;Exercise;Score;Reason\n0429;double;4,5;Right on paper\n'=1+1;total;0;Copied",
  });
  await batch("--overrides", "manual.csv");
  expect(column("total")).toEqual({ "0429": "9.5", 429: "5", "'=1+1": "0" });
  expect(column("notes")["0429"]).toBe("double set to 4.5: Right on paper");

  write({ ...work("0429", "return 1"), "manual.csv": "student,exercise,score,reason\n0429,double,4,Second look" });
  await batch();
  expect(column("total")).toEqual({ "0429": "9", 429: "5", "'=1+1": "10" });
  rmSync(join(root, "manual.csv"));
  await batch();
  expect(column("total")["0429"]).toBe("9");
});

test.each([
  ["429,double,1,x", /row 2: there is no student "429"\. Did you mean "0429"/],
  ["0429,treble,1,x", /"treble" is not one of double, total/],
  ["0429,double,50,x", /"50" is not a number from 0 to 5/],
  ["0429,double,,x", /"" is not a number/],
  ["0429,double,1,", /reason is empty/],
  ["0429,double,4,5,x", /more cells than the header/],
  ['0429,double,1,"x\n0429,total,1,y', /quotation mark/],
  ["0429,double,1,x\n0429,Double,2,y", /row 3: 0429 already has another score/],
])("the override %j is refused", (rows, cause) => {
  const sheet = { path: "manual.csv", text: `student,exercise,score,reason\n${rows}` };
  const limits = new Map(Object.entries({ double: 5, total: 5 }));
  expect(() => readOverrides(sheet, [{ id: "0429", formerIds: [] }], limits)).toThrow(cause);
});

test("a roster is not filled with totals that count an exercise which nobody named or started", async () => {
  const { batch, read, rows } = school({ "class/testjo_11_1_double.ts": RIGHT, "export.csv": canvasRoster(["", ""]) });
  const roster = ["--roster", "export.csv", "--roster-column", "Doubling"];
  expect((await batch()).status).toBe(0);
  expect(await batch(...roster)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Nobody has started square"),
  });
  expect(() => read("out/roster-filled.csv")).toThrow();
  expect((await batch("double", ...roster)).status).toBe(0);
  expect(rows().find(({ student }) => student === "11")).toMatchObject({ total: "5", out_of: "5" });
});
