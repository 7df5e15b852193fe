import fc from "fast-check";
import { expect, test } from "vitest";
import { readSubmission } from "../../src/index.ts";
import { openZip, submissionOf } from "../../src/submission/archive.ts";
import { answerIn, file, OTHER, WORK, zip, zipBytes } from "./hand-in.ts";

const CENTRAL_HEADER = "PK\x01\x02";
const entry = (path, bytes) => ({ path, size: bytes.length, read: () => bytes });
const many = (count, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}/fold-bias.ts`, content]));

function altered(files, change, options?) {
  const bytes = zipBytes(files, options);
  change(bytes, bytes.indexOf(CENTRAL_HEADER));
  return file("hw.zip", bytes);
}

test.each([
  ["empty", () => file("hw.zip", ""), /^hw.zip is empty/],
  ["cut short", () => file("hw.zip", zipBytes({ "fold-bias.ts": WORK }).subarray(0, 90)), /^hw.zip .*cut short/],
  ["encrypted", () => altered({ "fold-bias.ts": WORK }, (bytes, at) => bytes.writeUInt16LE(1, at + 8)), /encrypted/],
  ["bzip2", () => altered({ "fold-bias.ts": WORK }, (bytes, at) => bytes.writeUInt16LE(12, at + 10)), /method/],
  ["changed", () => altered({ "fold-bias.ts": WORK }, (bytes) => bytes.write("x", 50), { level: 0 }), /damaged/],
  [
    "larger than it says",
    () => altered({ "fold-bias.ts": " ".repeat(5e6) }, (bytes, at) => bytes.writeUInt32LE(9000, at + 24)),
    /damaged/,
  ],
  ["too many files", () => zip(many(2001, "")), /more than 2,000 source files/],
  ["too much code", () => zip(many(21, Buffer.alloc(2 ** 20, " "))), /more than 20 MB/],
  [
    "too deep",
    () => zip([1, 2, 3, 4].reduce((inner) => ({ "z.zip": zipBytes(inner) }), { "fold-bias.ts": WORK })),
    /inside 4 other archives/,
  ],
  [
    "a large zip inside",
    () => altered({ "in.zip": zipBytes({}) }, (bytes, at) => bytes.writeUInt32LE(2 ** 30, at + 24)),
    /limit of 200 MB/,
  ],
  ["a long path", () => zip({ [`${"a/".repeat(500)}b.ts`]: "" }), /1,000 characters in one path/],
  ["one name twice", () => zip({ "a/fold-bias.ts": WORK, "a\\fold-bias.ts": OTHER }), /twice/],
])("a bad zip names its cause: %s", async (_, make, cause) => {
  expect(await answerIn(make())).toEqual({ kind: "unusable", message: expect.stringMatching(cause) });
});

test("no path leads out of the submission", async () => {
  const { files } = await readSubmission(zip({ "../a.ts": "", "x/../../b.ts": "", "/c.ts": "", ".\\d\\e.ts": "" }));
  expect(Object.keys(files)).toEqual(["c.ts", "d/e.ts"]);
});

test("names from macOS, which are unmarked and decomposed, read as typed", async () => {
  const path = altered({ "Jose\u0301/fold-bias.ts": WORK }, (bytes, at) => bytes.writeUInt16LE(0, at + 8));
  expect((await answerIn(path)).file).toBe("Jos\u00e9/fold-bias.ts");
});

test("a zip needs no extension", async () => {
  expect((await answerIn(file("upload", zipBytes({ "fold-bias.ts": WORK })))).text).toBe(WORK);
});

test("a bad zip among a student's files costs only what it held", async () => {
  const entries = [
    entry("a.ts", Buffer.from(WORK)),
    entry("bad.zip", Buffer.from("no")),
    entry("good.zip", zipBytes({ "b.ts": OTHER })),
  ];
  expect(await submissionOf(entries)).toEqual({
    files: { "a.ts": WORK, "good.zip/b.ts": OTHER },
    unreadable: { "bad.zip": expect.stringContaining("damaged") },
  });
});

test("a class archive lists empty folders, reads one entry, and keeps to its limit", async () => {
  const path = zip({ absent: {}, "present/a.ts": WORK });
  const { entries, close } = await openZip(path);
  expect(entries.map(({ path, kind }) => [path, kind])).toEqual([
    ["absent", "folder"],
    ["present/a.ts", "file"],
  ]);
  expect(String(await entries[1].read())).toBe(WORK);
  close();
  await expect(openZip(path, 1)).rejects.toThrow(/more than 1 files/);
});

test("damage anywhere never throws, and never gives other code", async () => {
  const whole = zipBytes({ "fold-bias.ts": WORK, "in.zip": zipBytes({ "a.ts": WORK }) }, { mtime: "2020-01-02" });
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = Buffer.from(whole);
      for (const [at, byte] of changes) bytes[at] = byte;
      const { files } = await submissionOf([entry("hw.zip", bytes)]);
      return Object.values(files).every((text) => text === WORK);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
