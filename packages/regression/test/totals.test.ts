import fc from "fast-check";
import { expect, test } from "vitest";
import { collect } from "../src/pipeline/parts.ts";
import { readTable } from "../src/table/read-table.ts";
import { saved } from "./files.ts";

async function read(lines, options = {}) {
  const { data, notes, droppedRows } = readTable(saved(lines.join("\n")), { target: "y", ...options });
  return { y: [...collect(data).y], notes: notes.join(" "), droppedRows };
}

const HEADER = "name,x,y";
const FOUR = ["p,1,2", "q,2,4.5", "r,3,5", "s,4,9"];
const SIX = [...FOUR, "t,7,1", "u,7,2.5"];
const yOf = (lines) => lines.map((line) => Number(line.split(",").at(-1)));
const unlabelled = (lines) => lines.map((line) => line.replace(/^.*?,/, ""));

test.each([
  ["first", ["Total,10,20.5", ...FOUR], FOUR, "row 2,"],
  ["in the middle, after empty rows", ["", FOUR[0], ",,", "Gesamt,10,20.5", ...FOUR.slice(1)], FOUR, "row 5,"],
  ["rounded", [...SIX, "合計,24.1,24.05"], SIX, "row 8,"],
  ["with a mean in one column", [...SIX, "Итого,4,24"], SIX, "row 8,"],
  ["with an empty cell", [...SIX, "Razem,,24"], SIX, "row 8,"],
  ["itself added into another", [...SIX, "Summe,24,24", "Gesamt,48,48"], SIX, "rows 8, 9,"],
  ["at both ends", ["Summe,24,24", ...SIX, "Summe,24,24"], SIX, "rows 2, 9,"],
  ["below a row of means", [...FOUR, "Moyenne,2.5,5.125", "Somme,10,20.5"], FOUR, "rows 6, 7,"],
  ["above rows added later", [...SIX, "Suma,24,24", "v,1,3"], [...SIX, "v,1,3"], "row 8,"],
  ["below each group", [...SIX.slice(0, 2), "A,3,6.5", ...SIX.slice(2), "B,21,17.5", "C,24,24"], SIX, "rows 4, 9, 10,"],
  ["above each group", ["A,10,20.5", ...FOUR, "B,14,3.5", ...SIX.slice(4)], SIX, "rows 2, 7,"],
])("a total that is %s is left out, and named", async (_, lines, data, rows) => {
  expect(await read([HEADER, ...lines])).toEqual({
    y: yOf(data),
    notes: expect.stringContaining(`Left out ${rows}`),
    droppedRows: 0,
  });
});

test("a total's label may stand in a column of numbers, but other text there may not", async () => {
  const lines = ["year,x,y", "2001,1,2", "2002,2,4.5", "2004,4,5", "Summe,7,11.5"];
  expect((await read(lines)).y).toEqual([2, 4.5, 5]);
  await expect(read(lines.with(2, "2OO2,2,4.5"))).rejects.toThrow('Row 3, column "year"');
});

test("a row that may be a sum by chance is never left out in silence", async () => {
  for (const lines of [
    ["x,y", "1,2", "2,4", "3,6"],
    [HEADER, "a,1,2", "b,2,4", "c,3,6"],
  ]) {
    expect(await read(lines)).toMatchObject({ y: [2, 4, 6], notes: expect.stringContaining("Kept row 4") });
  }
  const doubtful = ["x,y", ...unlabelled(FOUR), "10,20.5"];
  await expect(read(doubtful)).rejects.toThrow(/row 6 .* --totals drop or --totals keep/);
  expect((await read(doubtful, { totals: "drop" })).y).toHaveLength(4);
  expect((await read(doubtful, { totals: "keep" })).y).toHaveLength(5);
});

test("a row that is called a total but is no sum stops the fit, if it stands where totals do", async () => {
  const company = "Total,5,3";
  for (const lines of [
    [HEADER, company, ...FOUR],
    [HEADER, ...FOUR, company],
  ]) {
    await expect(read(lines)).rejects.toThrow('starts with "Total", but is not the sum');
    expect((await read(lines, { totals: "drop" })).y).toEqual(yOf(FOUR));
  }
  expect((await read([HEADER, ...FOUR.toSpliced(2, 0, company)])).y).toHaveLength(5);
});

test.each([
  ["doubles", (i) => [i, 2 ** i, 3 * 2 ** i]],
  ["is proportional", (i) => [i + 1, 2 * (i + 1), 3 * (i + 1)]],
  ["is centred", (i) => [i - 6, 6 - i, 2 * (i - 6)]],
  ["repeats each row", (i) => [1 + (i >> 1), 5, 7 + (i >> 1)]],
  ["is sparse", (i) => [+(i < 2), +(i < 2), +(i < 2)]],
])("data that %s keeps every row", async (_, cellsAt) => {
  const lines = Array.from({ length: 13 }, (_, i) => `r${i},${cellsAt(i)}`);
  expect(await read(["name,a,b,y", ...lines])).toMatchObject({
    y: yOf(lines),
    notes: expect.not.stringContaining("sum"),
  });
});

test("small whole numbers of both signs, which often cancel, keep every row", async () => {
  const row = fc.noBias(fc.tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -4, max: 4 })));
  for (const rows of fc.sample(fc.array(row, { minLength: 10, maxLength: 20 }), { seed: 1, numRuns: 100 })) {
    expect((await read([HEADER, ...rows.map((cells, i) => `r${i},${cells}`)])).y).toHaveLength(rows.length);
  }
});

test("any table reads the same with its total put in anywhere, under any label", async () => {
  const cents = fc.tuple(
    fc.integer({ min: 1, max: 1e6 }),
    fc.integer({ min: 1, max: 1e6 }),
    fc.integer({ min: -1e6, max: 1e6 }),
  );
  const table = fc.array(fc.noBias(cents), { minLength: 3, maxLength: 150, size: "max" });
  await fc.assert(
    fc.asyncProperty(table, fc.nat(), fc.constantFrom("Total", "Yhteensä", "总计", ""), async (rows, place, label) => {
      const line = (name, row) => `${name},${row.map((x) => x / 100)}`;
      const lines = rows.map((row, i) => line(`r${i}`, row));
      const sums = rows.reduce((sum, row) => sum.map((x, j) => x + row[j]));
      const withTotal = lines.toSpliced(place % (rows.length + 1), 0, line(label, sums));
      for (const body of [lines, withTotal]) expect((await read(["name,a,b,y", ...body])).y).toEqual(yOf(lines));
    }),
    { seed: 1 },
  );
});
