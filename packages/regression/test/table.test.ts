import fc from "fast-check";
import { expect, test } from "vitest";
import { readTable } from "../src/table/read-table.ts";
import { saved } from "./files.ts";

async function read(contents, options = {}) {
  const { data, ...rest } = await readTable(saved(contents), { target: "y", ...options });
  return { ...rest, names: data.names, values: [...data.columns, data.y].map((column) => [...column]) };
}

const CLEAN = "x,y\n1.5,2000\n-3,4500.25\n";
const VALUES = [
  [1.5, -3],
  [2000, 4500.25],
];

test.each([
  ["clean", CLEAN],
  ["a BOM and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["mixed line ends and quotes", '"x","y"\r\n"1.5","2000"\n"-3","4500.25"\r\n'],
  ["UTF-16 with tabs", Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
  ["semicolons and decimal commas", "x;y\n1,5;2000\n-3;4500,25"],
  ["quoted decimal commas", 'x,y\n"1,5",2000\n-3,"4500,25"'],
  ["thousands commas", 'x,y\n1.5,"2,000"\n-3,"4,500.25"'],
  ["thousands points", "x;y\n1,5;2.000\n−3;4.500,25"],
  ["thousands spaces", "x\ty\n1,5\t2\u00A0000\n-3\t4 500,25"],
  ["a title and empty rows", "y\nMade up, 2020\n,\n\nx,y\n1.5,2000\n,\n-3,4500.25\n\n"],
  ["a sep line", "sep=;\nx;y\n1.5;2000\n-3;4500.25"],
  ["spaces and capitals", " x , Y \n 1.5 , 2e3\n-3 , +4500.25"],
  ["an unnamed index and trailing commas", ",x,y,\n0,1.5,2000,\n1,-3,4500.25,"],
  ["a text column with delimiters", 'x,note,y\n1.5,"a;b,\n""c""",2000\n-3,d;e,4500.25'],
])("reads the same values from a file with %s", async (_, contents) => {
  expect(await read(contents)).toMatchObject({ names: ["x"], values: VALUES, droppedRows: 0 });
});

test("names the columns 1, 2, 3 when there is no header, and loses no row", async () => {
  for (const text of ["1.5,2000\n-3,4500.25", "Made up\n\n1,5;2000\n-3;4500,25"]) {
    expect(await read(text, { target: "2" })).toMatchObject({ names: ["1"], values: VALUES });
  }
  expect(await read("a,1,2\nb,3,4", { target: "3" })).toMatchObject({
    values: [
      [1, 3],
      [2, 4],
    ],
    skippedColumns: ["1"],
  });
  expect(await read("2019,2020\n1,2", { target: "2020", headerRow: 1 })).toMatchObject({ values: [[1], [2]] });
});

test("drops and counts the rows with a gap in a used column only", async () => {
  const text = "a,b,y\n1,,2\nNA,3,4\n5,6,\n7,8,9";
  expect(await read(text)).toMatchObject({ values: [[7], [8], [9]], droppedRows: 3 });
  expect(await read(text, { features: ["a"] })).toMatchObject({
    values: [
      [1, 7],
      [2, 9],
    ],
    droppedRows: 2,
  });
  expect(await read(text, { exclude: ["a"] })).toMatchObject({ names: ["b"], droppedRows: 2 });
});

test.each([
  ["x;y\n1,250;1\n0,5;2", {}, 1.25],
  ["x;y\n1,250;1\n0.5;2", {}, 1250],
  ["x;y\n1.250;1\n7;2,5", {}, 1250],
  ["x,y\n1.250,1\n7,2", {}, 1.25],
  ["x;y\n1,250;1", { decimal: "," }, 1.25],
  ["x;y\n1,250;1", { decimal: "." }, 1250],
])("settles a doubtful separator from the rest of %j", async (text, options, value) => {
  expect((await read(text, options)).values[0][0]).toBe(value);
});

test("any numbers survive being written in any common way", async () => {
  const cents = fc.integer({ min: -1e10, max: 1e10 }).map((n) => n / 100);
  const locale = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE");
  await fc.assert(
    fc.asyncProperty(fc.array(cents), locale, fc.constantFrom(",", ";", "\t"), async (numbers, locale, delimiter) => {
      const xs = [...numbers, 0.5];
      const lines = xs.map((x, i) => `"${x.toLocaleString(locale)}"${delimiter}${i}`);
      expect((await read([`x${delimiter}y`, ...lines].join("\n"))).values[0]).toEqual(xs);
    }),
    { seed: 1 },
  );
});

test("decimals of any length are rounded as `Number` rounds them", async () => {
  const texts = fc.sample(fc.stringMatching(/^-?\d{1,9}\.\d{0,9}$/), { numRuns: 3000, seed: 1 });
  const { values } = await read(`x,y\n${texts.map((text) => `${text},1`).join("\n")}`);
  expect(values[0]).toEqual(texts.map(Number));
});

test("a long file with quotes across every read keeps its rows and their numbers", async () => {
  const body = Array.from({ length: 90000 }, (_, i) => `"é,\r\n${"é".repeat(i % 7)}",${i},"1"\r\n`).join("");
  expect((await read(`note,x,y\r\n${body}`)).values[0]).toEqual([...Array(90000).keys()]);
  await expect(read(`note,x,y\r\n${body}a,b,1`)).rejects.toThrow('Row 90002, column "x"');
});

test.each([
  ["x,y\n1,2\n\n1O,3\n4,5", {}, 'Row 4, column "x": "1O" is not a number'],
  ["x,y\n1,0x10", {}, '"0x10" is not a number'],
  ["x,y\n1,Infinity", {}, '"Infinity" is not a number'],
  ["x,y\n1,1e999", {}, "larger than the limit"],
  ["x,z,y\n$5,1,2", {}, '"$5" is not a number'],
  ["x,y\n1,\u001b[2J", {}, '"\\u001b[2J"'],
  ["x;y\n1,250;1", {}, "Add --decimal"],
  ["x\ty\n1.250\t1", {}, "Add --decimal"],
  ['x,y\n"1,250",1', {}, "Add --decimal"],
  ["x;y\n1,5;1\n2.5;2", {}, 'does not fit the decimal comma of "1,5" in row 2'],
  ["x,y\n1,5,2", {}, "Row 2 should have 2 cells, but has 3"],
  ["x,z,y\n1,2,3\n4,5", {}, "Row 3 should have 3 cells, but has 2"],
  ['x,y\n1,2\n"3,4\n5,6', {}, "Row 3 has a quote"],
  [`x,y\n1,2\n"${"3,4\n".repeat(600000)}`, {}, "Row 3 is over"],
  ["id,x,y\na,1,2\nTotal,1,2", {}, 'Row 3 starts with "Total"'],
  ["x,z\n1,2", {}, 'No column is named "y". The columns are "x", "z"'],
  ["x,x,y\n1,2,3", {}, 'Columns 1 and 2 are both named "x"'],
  ["x,y\n1,2", { features: ["x", "X"] }, "twice"],
  ["x,y\n1,2", { features: ["y"] }, "cannot also be a feature"],
  ["x,y\na,2", {}, "No column besides"],
  ["x,y\n1,\n,2", {}, "Every row has"],
  [Buffer.from("Größe,y\n1,2", "latin1"), {}, "not in UTF-8"],
  [`${"x,".repeat(2000)}y\n`, {}, "limit is 2000 columns"],
  ["x y\n1 2", {}, "only one column"],
  ["x,y\n", {}, "no rows"],
  ["\n", {}, "empty"],
  ["PK\u0003\u0004\0\0", {}, "not plain text"],
])("refuses a bad file and says why: case %#", async (contents, options, message) => {
  await expect(read(contents, options)).rejects.toThrow(message);
});
