import fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as R from "../src/index.ts";
import { fitParts } from "../src/pipeline/fit.ts";
import { datasetOf, fit } from "../src/pipeline/index.ts";
import { collect } from "../src/pipeline/parts.ts";
import { readDecimal } from "../src/table/decimal.ts";
import { RowParser } from "../src/table/parser.ts";
import { readTable } from "../src/table/read-table.ts";
import { otherCell, roomFor, scanLines } from "../src/table/scan.ts";
import { Sheet } from "../src/table/sheet.ts";
import { Threads } from "../src/threads/threads.ts";
import { folder, saved } from "./files.ts";
import { houses, relativeError, size, source } from "./problems.ts";

function decimalIn(text) {
  const values = new Float64Array(1);
  return readDecimal(Buffer.from(`${text}\n`), 0, 46, values, 0) === text.length ? values[0] : undefined;
}

test("a number in any usual notation is read as `Number` reads it", () => {
  const { number } = source(1);
  const texts = Array.from({ length: 5000 }, () => number() * 10 ** (9 * number())).flatMap((x) => [
    String(x),
    x.toFixed(6),
    x.toPrecision(17),
    x.toExponential(18).toUpperCase(),
  ]);
  expect(texts.filter((text) => !Object.is(decimalIn(text), Number(text)))).toEqual([]);
});

test("a number that is hard to round is read rightly or left alone", () => {
  // An odd whole number of 54 bits lies midway between two float64s, and so does its quotient by a power of two.
  const midway = fc
    .tuple(fc.bigInt(2n ** 52n, 2n ** 53n - 1n), fc.bigInt(0n, 19n), fc.bigInt(-1n, 1n))
    .map(([half, k, off]) => `${(2n * half + 1n) * 5n ** k + off}e-${k}`);
  const any = fc.stringMatching(/^-?\d{0,20}\.?\d{0,20}([eE][-+]?\d{0,3})?$/);
  const texts = fc.sample(fc.oneof(midway, any), { numRuns: 10000, seed: 1 });
  const read = texts.filter((text) => decimalIn(text) !== undefined);
  expect(read.filter((text) => !Object.is(decimalIn(text), Number(text)))).toEqual([]);
  expect(read.length).toBeGreaterThan(3000);
});

test.each([",", ";", "\t", " "])("each line that the scan takes, the parser splits alike at %j", (delimiter) => {
  const bit = fc.constantFrom(
    "1",
    "25",
    "-3",
    ".",
    ",5",
    "e2",
    '"',
    '"7"',
    " ",
    "\t",
    "\r",
    "\n",
    "é",
    "\\",
    delimiter,
  );
  const cell = fc.oneof(fc.constantFrom("4", "0.5", '"6"', '"a""\n"""'), fc.string({ unit: bit, maxLength: 3 }));
  const lines = fc.array(cell, { minLength: 3, maxLength: 4 }).map((cells) => `${cells.join(delimiter)}\n`);
  const bytes = Buffer.from(fc.sample(lines, { numRuns: 5000, seed: 1 }).join(""));
  const [columnAt, marks] = [Int32Array.of(0, 1, 2), Int32Array.of(46, 44, -1)];
  const shape = { delimiter: delimiter.charCodeAt(0), newline: 10, columnAt, marks, allowsBlankCells: true };
  const { ends, values, stride, others } = scanLines({ bytes, room: new ArrayBuffer(roomFor(bytes.length, 3)) }, shape);
  const left = new Map();
  for (let k = 0; k < others.length; k += 4) {
    left.set(3 * others[k] + others[k + 1], otherCell(bytes, others, k));
  }
  const usual = [...ends.keys()].filter((line) => ends[line] > 0);
  expect(usual.length).toBeGreaterThan(500);
  for (const line of usual) {
    const rows = [];
    const parser = new RowParser({ delimiter, newline: "\n" }, (cells) => rows.push(cells));
    parser.write(bytes.subarray(Math.abs(ends[line - 1] ?? 0), ends[line]));
    expect([rows.length, parser.isWithinRow]).toEqual([1, false]);
    const [cells] = rows;
    const asNumber = (j) => Number(cells[j].replace(String.fromCharCode(marks[j]), "."));
    expect([0, 1, 2].map((j) => left.get(3 * line + j)?.trim() ?? values[j * stride + line])).toEqual(
      [0, 1, 2].map((j) => (left.has(3 * line + j) ? cells[j].trim() : asNumber(j))),
    );
    expect(cells.slice(3).join("").trim()).toBe("");
  }
});

test("a sheet gives back what was put in it, whether it lies in memory or in its file", () => {
  const width = 300;
  const step = fc.tuple(size(400), fc.nat(), fc.nat(width - 1));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), fc.constantFrom(0, 2 ** 20), (steps, bytesHeld) => {
      const sheet = new Sheet(width, bytesHeld);
      const columns = Array.from({ length: width }, () => []);
      for (const [count, anyRow, j] of steps) {
        const added = new Float64Array(width * count).map((_, k) => sheet.length + k / 7);
        sheet.append(added, 0, count, count);
        for (const [k, column] of columns.entries()) column.push(...added.subarray(k * count, (k + 1) * count));
        const row = anyRow % sheet.length;
        expect(sheet.get(row, j)).toBe(columns[j][row]);
        sheet.set(row, j, -1);
        columns[j][row] = -1;
      }
      for (const [, , j] of steps) {
        const found = Array.from(sheet.pages([7, j]), ([, values]) => [...values]);
        expect(found.flat()).toEqual(columns[j]);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("a sheet that cannot have its file says where it tried", () => {
  const sheet = new Sheet(1, 0);
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, `${folder}-absent`);
  expect(() => sheet.append(new Float64Array(1e5), 0, 1e5)).toThrow(`needs a temporary file in ${folder}-absent`);
  vi.unstubAllEnvs();
});

/** Threads with a worker that is known to be at work: what it is sent in plain memory comes back as a copy. */
function running(count) {
  const threads = new Threads({ script: new URL("../dist/worker.js", import.meta.url), count });
  const piece = { bytes: new Uint8Array(0), room: new ArrayBuffer(roomFor(0, 1)) };
  const shape = { columnAt: Int32Array.of(0), marks: Int32Array.of(0) };
  function* pieces() {
    for (const end = Date.now() + 60_000; Date.now() < end; ) yield piece;
  }
  for (const scan of threads.map("scanLines", pieces(), shape)) if (scan.values.buffer !== piece.room) return threads;
  throw new Error("No worker started");
}

test("a long file as a spreadsheet saves it gives its numbers, and the same bits on any number of threads", () => {
  const n = 30000;
  const made = houses(source(1), n);
  const rows = made.X.map((row, i) => [...row, made.y[i]].map((x, j) => (j ? Math.round(x * 100) / 100 : 1001 + i)));
  const kept = rows.filter((_, i) => i % 977 !== 5);
  const total = rows.reduce((sum, row) => sum.map((x, j) => x + row[j]));
  // The first column is in doubt to the end, since it is written as 1.001 and only the others show the decimal comma.
  const cells = ([first, ...rest]) => [String(first).replace(/\B(?=(\d{3})+$)/g, "."), ...rest.map(withComma)];
  const withComma = (x) => x.toFixed(2).replace(".", ",");
  const note = (i) => (i % 1500 === 7 ? '"a;""b""\r\n1;2;3;4;5;6\r\né"' : "é");
  const lines = rows.map((row, i) => [
    note(i),
    ...cells(row).map((cell, j) => (i % 977 === 5 && j === 2 ? "NA" : cell)),
  ]);
  const text = ["\uFEFFMade up", "note;a;b;c;d;y", ...lines.map((line) => line.join(";")), "", ""].join("\r\n");
  const file = saved(`${text}Summe;${cells(total).join(";")}`);

  const [alone, ...shared] = [new Threads(), running(1), running(3)].map((threads) => {
    const { data, ...reading } = readTable(file, { target: "y" }, threads);
    const { columns, y } = collect(data);
    expect(kept.every((row, i) => row.every((x, j) => x === (columns[j] ?? y)[i]))).toBe(true);
    expect(() => readTable(saved(`${text}x;1;2`), { target: "y" }, threads)).toThrow(`Row ${n + 4} should have 6`);
    const { model, train, test } = fitParts(data, { testFraction: 0.1 }, threads);
    return { ...reading, model, train, test };
  });
  expect(shared).toEqual([alone, alone]);
  expect(alone).toMatchObject({ droppedRows: n - kept.length, notes: [expect.stringContaining(`row ${n + 4},`)] });

  const [X, y] = [kept.map((row) => row.slice(0, 4)), kept.map((row) => row[4])];
  const { model, split } = fit(datasetOf(X, y), { testFraction: 0.1 });
  expect(alone.model).toEqual(model);
  const [trainX, trainY] = [X, y].map((all) => Array.from(split.train, (i) => all[i]));
  const predicted = R.predictAll(trainX, ...model);
  const expected = [R.mse(trainY, predicted), R.rSquared(trainY, predicted)];
  expect(relativeError([alone.train.mse, alone.train.r2], expected)).toBeLessThan(1e-12);
});
