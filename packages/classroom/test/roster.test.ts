import { join } from "node:path";
import { CourseError } from "@vecgrade/harness";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { tarBytes } from "../../harness/test/submission/hand-in.ts";
import { matchRoster } from "../src/roster/match.ts";
import { readRoster } from "../src/roster/read.ts";
import { fillRoster } from "../src/roster/roster.ts";
import { parsePoints, readSheet, writeSheet } from "../src/sheet.ts";
import { answer, school } from "./class.ts";
import { workbookOf, zipOf } from "./zip.ts";

const read = (text, column) => readRoster({ path: "roster.csv", text }, column);
const settings = { seed: 1, numRuns: 300 };

const cell = fc.string({ unit: fc.constantFrom(...`aZé李 ,;|\t"'=\n0.`), maxLength: 12 });
const students = fc.uniqueArray(fc.record({ id: fc.stringMatching(/^\d{1,4}$/), name: cell, other: cell }), {
  selector: ({ id }) => id,
  minLength: 1,
});
const LAYOUTS = [
  {
    top: [
      ["Student", "ID", "Section", "Work (5)"],
      ["", "", "", "Manual Posting"],
      ["    Points Possible", "", "", "10.00"],
    ],
    row: ({ id, name, other }) => [name, id, other, ""],
    imported: ["Student", "ID", "Section", "Work (5)"],
    idAt: 1,
    markAt: 3,
  },
  {
    top: [["Identifier", "Full name", "Feedback comments", "Grade", "Maximum Grade"]],
    row: ({ id, name, other }) => [`Participant ${id}`, name, other, "", "10,00"],
    imported: ["Identifier", "Full name", "Grade", "Last modified (grade)"],
    idAt: 0,
    markAt: 2,
  },
];
const saving = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  quotes: fc.boolean(),
  bom: fc.constantFrom("", "\ufeff"),
  title: fc.constantFrom([], [["Spring term"], []]),
  blank: fc.constantFrom([], [[]], [["", "", "", ""]]),
});

test("however a roster is saved, its students are read, and only those with a mark are written", () => {
  const property = fc.property(students, fc.constantFrom(...LAYOUTS), saving, (people, layout, saved) => {
    const { top, row, imported, idAt, markAt } = layout;
    const { bom, title, blank, ...config } = saved;
    const roster = read(
      bom + Papa.unparse([...title, ...top, ...people.flatMap((one) => [row(one), ...blank])], config),
    );
    expect(roster.students.map(({ id, name }) => [id, name])).toEqual(people.map(({ id, name }) => [id, name.trim()]));

    const marks = new Map(roster.students.map((student, i) => [student, i]).filter(([, i]) => i % 3 !== 1));
    const { data } = Papa.parse(fillRoster(roster, marks, 20).slice(1, -2), { delimiter: ",", newline: "\r\n" });
    expect(data[0]).toEqual(imported);
    expect(data.slice(1).map((cells) => [cells[idAt].replace("Participant ", ""), cells[markAt]])).toEqual(
      [...marks].map(([{ id }, i]) => [id, String(i / 2)]),
    );
  });
  fc.assert(property, settings);
});

test("any other text is read or refused, and never crashes", () => {
  const piece = fc.constantFrom(
    "Student,ID,W (1)",
    "Identifier,Grade,x",
    "Participant 1",
    "\n",
    ",",
    ";",
    '"',
    "1",
    "a",
  );
  const property = fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
    try {
      expect(read(text).students.length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(CourseError);
    }
  });
  fc.assert(property, settings);
});

test("a worksheet in another language is read by the order of its columns", () => {
  const text = 'ID,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in5,Zoë Test,Abgegeben,,"50,00"';
  expect(read(text)).toMatchObject({ column: 3, outOf: 50, students: [{ id: "5", name: "Zoë Test" }] });
});

test("a bad roster is refused with its cause", () => {
  expect(() => read("name,grade\nann,1")).toThrow(/neither a Canvas/);
  expect(() => read("Student,ID,W (1)\na,1,\nb,1,")).toThrow(/row 3: the id 1 is also in row 2/);
  expect(() => read("Identifier,Grade,Maximum Grade\nParticipant 1,,n/a")).toThrow(/row 2: the maximum grade "n\/a"/);
});

const sheetOf = (bytes) => readSheet(join(folderOf({ "roster.csv": bytes }), "roster.csv"));
const EXPORT = 'Student,ID,SIS User ID,W (1)\nPoints Possible,,,7.3\n"Søren, Zoë",11,0429,\n';
const READ = { outOf: 7.3, students: [{ id: "11", name: "Søren, Zoë", aliases: ["0429"] }] };

test.each([
  ["UTF-8", Buffer.from(EXPORT)],
  ["UTF-16LE", Buffer.from(`\ufeff${EXPORT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${EXPORT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(EXPORT, "latin1")],
])("a sheet in %s is read", async (_, bytes) => {
  expect(readRoster(await sheetOf(bytes))).toMatchObject(READ);
});

test("an accent is read rightly however far down it comes", async () => {
  const text = `${"plain\n".repeat(60_000)}Zoë,1`;
  for (const encoding of ["utf8", "latin1"]) {
    expect((await sheetOf(Buffer.from(text, encoding))).text.slice(-6)).toBe("\nZoë,1");
  }
});

test("a workbook is read from the tab that has the table", async () => {
  const tab = [
    [],
    ["Student", "ID", "SIS User ID", "W (1)"],
    ["Points Possible", "", "", 7.300000000000001],
    ["Søren, Zoë", 11, "0429"],
  ];
  expect(readRoster(await sheetOf(workbookOf([["Notes"]], tab)))).toMatchObject(READ);
  const twice = await sheetOf(workbookOf(tab, tab));
  expect(() => readRoster(twice)).toThrow(/more than one tab/);
});

test("the command, which keeps these readers in files of their own, takes a tar, a workbook and Windows-1252", async () => {
  const { batch, read } = school({
    "class/testjo_11_901_work.tar": await tarBytes({ "double.ts": answer("double", "return 2 * x") }),
    "class/testal_12_902_double.ts": answer("double", "return 0"),
    "export.xlsx": workbookOf([
      ["Student", "ID", "Section", "W (1)"],
      ["Test, Jo", 11],
      ["Test, Al", 12],
    ]),
    "overrides.csv": Buffer.from("student,exercise,score,reason\n12,double,2,Mündlich geprüft\n", "latin1"),
  });
  expect((await batch("double", "--roster", "export.xlsx", "--overrides", "overrides.csv")).status).toBe(0);
  expect(read("out/roster-filled.csv")).toContain('"Test, Jo",11,,5\r\n"Test, Al",12,,2\r\n');
  expect(read("out/gradebook.csv")).toContain("Mündlich geprüft");
});

test("what is no sheet is refused with its cause", async () => {
  const bomb = Buffer.from(workbookOf([["x"]]));
  bomb.writeUInt32LE(2 ** 30, bomb.indexOf("PK\x01\x02") + 24);
  await expect(sheetOf(bomb)).rejects.toThrow(/larger than 200 MB/);
  await expect(sheetOf(workbookOf([["x"]]).slice(0, 90))).rejects.toThrow(/cut short/);
  await expect(sheetOf(zipOf({ "content.xml": "<a/>" }))).rejects.toThrow(/cannot be read as an .xlsx/);
  await expect(sheetOf(Buffer.from("d0cf11e0a1b11ae10000", "hex"))).rejects.toThrow(/neither text nor an .xlsx/);
});

test("a match needs one id that means one person", () => {
  const roster = read("Student,ID,SIS User ID,SIS Login ID,W (1)\nA,1,0429,ann,\nB,2,1,bo,\nC,3,7,cy,\nD,4,8,d@x.edu,");
  const matched = (platform, ...ids) =>
    [
      ...matchRoster(
        roster,
        platform,
        ids.map((id) => ({ id, name: id })),
      ),
    ].map(([row, people]) => `${row.name} ${people.map(({ id }) => id)}`);
  expect(matched("folders", "429", "B", "CY", "4")).toEqual(["C CY", "D 4"]);
  expect(matched("folders", "1", "cy", "7", "ann")).toEqual(["C cy,7", "A ann"]);
  expect(matched("gradescope", "1", "3", "0429")).toEqual(["B 1", "A 0429"]);
  expect(matched("canvas", "1", "7")).toEqual(["A 1"]);
  expect(matched("moodle", "1")).toEqual([]);
});

test("points are read with a decimal point or comma, and never guessed", () => {
  const texts = ["７", "7.5E+00", "7,25", "1,000.00", "1.000,00", "1,000", "-1", "NaN", "", "50%"];
  expect(texts.map(parsePoints)).toEqual([7, 7.5, 7.25, 1000, 1000, ...Array(5).fill(undefined)]);
});

test("no text becomes a formula, whichever separator the spreadsheet expects", () => {
  expect(writeSheet([["=A1", " +1", "@x\ny", "a;=B1", "Zoë", -3]])).toBe(
    `\ufeff"'=A1","' +1","'@x\\ny","a;=B1",Zoë,-3\r\n`,
  );
});
