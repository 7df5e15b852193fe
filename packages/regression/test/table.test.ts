import fc from "fast-check";
import { expect, test } from "vitest";
import { collect } from "../src/pipeline/parts.ts";
import { readTable } from "../src/table/read-table.ts";
import { saved } from "./files.ts";

async function read(contents, options = {}) {
  const { data, ...rest } = readTable(saved(contents), { target: "y", ...options });
  const { names, columns, y } = collect(data);
  return { ...rest, names, values: [...columns, y].map((column) => [...column]) };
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
  ["runs of spaces and tabs", "  x     y\r\n 1.5 \t 2000\r\n\r\n  -3  4500.25 \r\n"],
  ["one tab too many", "x\ty\n1.5\t\t2000\n-3\t4500.25"],
  ["spaces and decimal commas", "x y\n1,5 2000,0\n-3,0 4500,25"],
  ["spaces and a tab before a quoted name", 'x y name\n1.5   2000\t"a b, c"\n-3   4500.25\t"d \\" e"'],
  ["spaces, and a title that holds the target's name", "How y goes with x\nx y\n1.5 2000\n-3 4500.25"],
  ["NumPy's header", "# x y\n1.5e+00 2.0e+03\n-3.0e+00 4.50025e+03"],
  ["tabs, and numbers in its text", "note\tx\ty\n12 34 5678\t1.5\t2000\n98 76 5432\t-3\t4500.25"],
  ["R's row names", '"x" "note" "y"\n"a b" 1.5 "" 2000\n"c" -3 "d" 4500.25'],
  ["R's row numbers, after a filter", '"x","y"\n"7",1.5,2000\n"3",-3,4500.25'],
  ["row numbers that the header leaves out", "x,y\n0,1.5,2000\n1,-3,4500.25"],
  ["an index that pandas saved twice", ",Unnamed: 0,x,y\n0,7,1.5,2000\n1,3,-3,4500.25"],
  ["an index that pandas reset twice", "level_0,index,x,y\n0,7,1.5,2000\n1,3,-3,4500.25"],
  ["an index that R saved twice", '"","X","x","y"\n"1",1,1.5,2000\n"2",2,-3,4500.25'],
  ["R's row names, after sampling with replacement", '"x" "y"\n"7" 1.5 2000\n"7.1" -3 4500.25'],
  ["an index at the end", "x,y,index\n1.5,2000,0\n-3,4500.25,1"],
  ["an index that Arrow saved", "x,y,__index_level_0__\n1.5,2000,7\n-3,4500.25,3"],
  ["an index that pandas saved and R read", "Unnamed..0,x,y\n7,1.5,2000\n3,-3,4500.25"],
  ...["X", "V1", "_c0", "Column1", "S.No", "Serial No.", "Order"].map((name) => [
    `an index named ${name}`,
    `${name},x,y\n0,1.5,2000\n1,-3,4500.25`,
  ]),
  ["other currencies", "x,y\nRs. 1.5,2000円\nRs. -3,4500.25円"],
  ["a currency's code, and a dash for no cents", "x;y\nCAD 1,5;2.000,- €\nCAD -3;4.500,25 €"],
  ["a cell that names an encoding", "note,x,y\n<meta charset=koi8-r>,1.5,2000\nb,−3,4500.25"],
  ["dollars", 'x,y\n$1.50,"$2,000"\n-$3,"$4,500.25"'],
  ["euros in Windows-1252", Buffer.from("x;y\n1,5 \x80;2000\n-3 \x80;4500,25", "latin1")],
  ["pounds in Windows-1252", Buffer.from("x,y\n£1.5,2000\n-£3,4500.25", "latin1")],
  ["an accountant's dollars", 'x,y\n $1.50 ," $2,000.00 "\n $(3.00)," $4,500.25 "'],
  ["euros", "x;y\n1,50 €;2.000 €\n-3\u00A0€;4.500,25€"],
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

test("says when it has assumed no header, and only then", async () => {
  for (const text of ["1,2\n2,4.5\n3,5.5", "0,1\n1,3\n2,5", "0 0\n0.5 1.5"]) {
    expect((await read(text, { target: "2" })).notes).toEqual([expect.stringContaining("Found no header")]);
    expect((await read(text, { target: "2", headerRow: 0 })).notes).toEqual([]);
  }
  expect((await read(CLEAN)).notes).toEqual([]);
});

test.each([
  ["0,1,2,kind\n10,20,30,a\n5,6,7,b", "2", ["0", "1"], [30, 7]],
  ["0,1,2\n10,20,30\n5,6,7", "1", ["0", "2"], [20, 6]],
  [",0,1\n0,10,20\n1,5,6", "1", ["0"], [20, 6]],
  ['"","1","2","3"\n"1",5,6,7\n"2",8,9,4', "3", ["1", "2"], [7, 4]],
  ["0,1\n10.0,20.5\n5.0,6.5", "1", ["0"], [20.5, 6.5]],
  ["0,1\n10,20\n5,6", "0", ["1"], [10, 5]],
  ["1,2,3\n0.5,1.5,2.5\n1.0,7.5,3.5\n4.5,2.0,9.5", "3", ["1", "2"], [2.5, 3.5, 9.5]],
  ["Made up\n\nland;2019;2020\na;1;2\nb;3;5", "2020", ["2019"], [2, 5]],
])("takes the numbers above %j for its header, and says so", async (text, target, names, y) => {
  const table = await read(text, { target });
  expect([table.names, table.values.at(-1), table.notes]).toEqual([
    names,
    y,
    [expect.stringContaining("for the header")],
  ]);
});

test("a column is an index only if its name and its values both say so", async () => {
  expect((await read("id,x,y\n9,1,2\n4,3,5")).notes).toEqual([expect.stringContaining('Took "id" for a saved index')]);
  for (const text of [
    "index,x,y\n1.5,1,2\n4,3,5",
    "no,x,y\n4,1,2\n4,3,5",
    "day,x,y\n1,1,2\n2,3,5",
    "X,Z,Y\n1,1,2\n2,3,5",
    "x,NO,y\n1,17,2\n2,40,5",
    "V1,V2,y\n1,1,2\n2,3,5",
  ]) {
    expect((await read(text, { target: text[0] === "X" ? "Y" : "y" })).names).toHaveLength(2);
  }
  expect((await read("index,x,y\n0,1,2\n1,3,5\n2,4,1\n0,9,3\n1,2,8")).names).toEqual(["x"]);
  expect((await read("index,y\n0,1\n1,3")).names).toEqual(["index"]);
  expect((await read("id,x,y\n9,1,2\n4,3,5", { features: ["id", "x"] })).names).toEqual(["id", "x"]);
  const counting = Array.from({ length: 10 }, (_, i) => `${i + 1},${i % 3},1`).join("\n");
  expect(await read(`t,x,y\n${counting}`)).toMatchObject({
    names: ["t", "x"],
    notes: [expect.stringContaining("counts the rows")],
  });
});

test.each(["?", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "NULL"])("%s is a missing value", async (gap) => {
  for (const delimiter of [",", ", ", " "]) {
    const text = `x,y\n${gap},1\n1.5,2000\n7,${gap}\n-3,4500.25`.replaceAll(",", delimiter);
    expect(await read(text)).toMatchObject({ values: VALUES, droppedRows: 2 });
  }
});

test("any amounts of money survive being written in any common way", async () => {
  const cents = fc.integer({ min: -1e10, max: 1e10 }).map((n) => n / 100);
  const locale = fc.constantFrom("en-US", "en-GB", "de-DE", "fr-FR", "nl-NL", "pt-BR", "de-CH", "en-IN", "sv-SE");
  const style = fc.record({
    currency: fc.constantFrom("USD", "EUR", "GBP", "CHF"),
    currencySign: fc.constantFrom("standard", "accounting"),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(cents, { minLength: 1 }), locale, style, async (xs, locale, style) => {
      const lines = xs.map((x, i) => `"${x.toLocaleString(locale, { style: "currency", ...style })}",${i}`);
      expect((await read(["x,y", ...lines].join("\n"), { totals: "keep" })).values[0]).toEqual(xs);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect((await read('x,y\n"$221,900","€250,000"\n $-   ,€5')).values).toEqual([
    [221900, 0],
    [250000, 5],
  ]);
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

test("UTF-8 is read where it first shows far into a file", async () => {
  expect((await read(`x,y\n${"1,2\n".repeat(30000)}−3,4`)).values[0].at(-1)).toBe(-3);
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
  ["x,z,y\n5%,1,2", {}, '"5%" is not a number'],
  ["x,y\n$5,1\n6 €,2", {}, 'Row 3, column "x": "6 €" is not in the currency of "$5" in row 2'],
  ["x,y\n1.250 €,1", {}, "Add --decimal"],
  ["x;y\n€ 1,659;1", {}, "Add --decimal"],
  ["x,y\n$5,1\n(6),2", {}, '"(6)" is not a number'],
  ["x,y\n1,1\n-,2", {}, '"-" is not a number'],
  ["x,y\n7,5,2\n3,5,1", {}, "Row 2 should have 2 cells, but has 3"],
  ["n x y\na 1 2\nb c 3 4\nd 5 6", {}, "Row 3 should have 3 cells, but has 4. A cell that holds a space"],
  ["0,1\n1,3\n2,5", { target: "1" }, "Row 1 could be a header of numbers, or data"],
  ["0,3,5\n1,3,4\n2,5,1", { target: "3" }, "could be a header of numbers"],
  ["2,0,1\n1,3,4\n2,5,1", { target: "2" }, "could be a header of numbers"],
  ["0,1,0\n1.0,3.5,4.0\n2.5,5.0,1.0\n7.0,1.5,2.0", { target: "1" }, "could be a header of numbers"],
  ["x,y\n1,$1,200\n2,$2,300", {}, "A cell that holds a comma needs quotes"],
  ["name,y\np,1,200\nq,2,050", {}, "A cell that holds a comma needs quotes"],
  ["0,1,2\n1,3,4\n2,5,1", { target: "3" }, 'The columns are "0", "1", "2"'],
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
  ["Gr\uFFFDe,y\n1,2", {}, "could not be decoded"],
  ["", {}, "empty"],
  [`${"x,".repeat(2000)}y\n`, {}, "limit is 2000 columns"],
  ["y\n1\n2", {}, "only one column"],
  ["x,y\n", {}, "no rows"],
  ["\n", {}, "empty"],
  ["PK\u0003\u0004\0\0", {}, "not plain text"],
])("refuses a bad file and says why: case %#", async (contents, options, message) => {
  await expect(read(contents, options)).rejects.toThrow(message);
});
