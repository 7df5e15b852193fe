import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSubmission } from "../../src/index.ts";
import { openTar, submissionOf } from "../../src/submission/archive.ts";
import { answerIn, file, OTHER, tarBytes, tarGz, WORK, zip, zipBytes } from "./hand-in.ts";

const plain = await tarBytes({ "./work/fold-bias.ts": WORK });
const packed = gzipSync(plain);
const MB = 2 ** 20;

test.each([
  ["hw.tar", plain],
  ["hw.TGZ", packed],
  ["hw.tar-1.gz", packed],
  ["unpacked by a browser.tar.gz", plain],
])("%s is read", async (name, bytes) => {
  expect(await answerIn(file(name, bytes))).toEqual({ file: "work/fold-bias.ts", text: WORK });
});

test("a tar and a zip can hold each other", async () => {
  expect((await answerIn(zip({ "in.tgz": packed }))).text).toBe(WORK);
  expect((await answerIn(tarGz({ "in.zip": zipBytes({ "fold-bias.ts": WORK }) }))).text).toBe(WORK);
});

test("no path or link leads out of the submission", async () => {
  const path = await tarGz({
    "../a.ts": OTHER,
    "/b.ts": WORK,
    "soft.ts": { type: "symlink", linkname: "b.ts" },
    "hard.ts": { type: "link", linkname: "/b.ts" },
    "notes.md": WORK,
    "skipped.ts": { type: "link", linkname: "notes.md" },
    "out.ts": { type: "symlink", linkname: "../a.ts" },
  });
  expect(await readSubmission(path)).toEqual({
    files: { "b.ts": WORK, "soft.ts": WORK, "hard.ts": WORK },
    unreadable: {
      "out.ts": expect.stringContaining("symbolic link"),
      "skipped.ts": expect.stringContaining("hard link"),
    },
    otherFiles: ["notes.md"],
  });
});

/** A tar that ends after the header of a file of this size. */
async function announcing(name, size) {
  const header = Buffer.from((await tarBytes({ [name]: "" })).subarray(0, 512));
  header.write(size.toString(8).padStart(11, "0"), 124);
  const checksum = header.fill(" ", 148, 156).reduce((sum, byte) => sum + byte, 0);
  header.write(`${checksum.toString(8).padStart(6, "0")}\0`, 148);
  return header;
}

test.each([
  ["empty", async () => "", /is empty/],
  ["no tar", async () => gzipSync(WORK.repeat(50)), /not a tar archive/],
  ["cut short", async () => packed.subarray(0, -12), /cut short/],
  ["a huge file", () => announcing("data.bin", 2000 * MB), /limit of 1,000 MB/],
  ["a huge archive inside", () => announcing("in.zip", 201 * MB), /limit of 200 MB/],
  ["too deep", () => [1, 2, 3, 4].reduce(async (inner) => tarBytes({ "z.tar": await inner }), plain), /inside 4 other/],
])("a bad tar names its cause: %s", async (_, make, cause) => {
  expect((await answerIn(file("hw.tar.gz", await make()))).message).toMatch(cause);
});

test("a bomb is stopped at the limit, which a later archive cannot spend again", async () => {
  const allowance = { memoryBytes: MB, tarBytes: 2 * MB };
  await expect(openTar(gzipSync(Buffer.alloc(20 * MB)), allowance)).rejects.toThrow(/past the limit/);
  expect(allowance.tarBytes).toBeGreaterThan(-MB);
  await expect(openTar(packed, allowance)).rejects.toThrow(/past the limit/);
});

test("damage anywhere never throws, and never gives other code", async () => {
  const damage = fc.array(fc.tuple(fc.nat(packed.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const bytes = Buffer.from(packed);
    for (const [at, byte] of changes) bytes[at] = byte;
    const { files } = await submissionOf([{ path: "hw.tgz", size: bytes.length, read: () => bytes }]);
    return Object.values(files).every((text) => text === WORK);
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
});
