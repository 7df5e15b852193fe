import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findAnswer, readSubmission, readSubmissionFor } from "../../src/index.ts";
import { unreadableImport } from "../../src/submission/find-answer.ts";
import { answerIn, file, folder, ID, link, OTHER, PLACE, STUB, tarGz, WORK, zip, zipBytes } from "./hand-in.ts";

const STAFF = { "grader/course.ts": "", "grader/stubs/fold-bias.ts": STUB, "solutions/fold-bias.ts": OTHER };
const under = (prefix, files) => Object.fromEntries(Object.entries(files).map(([path, x]) => [prefix + path, x]));

describe.each([
  ["folder", folder],
  ["zip", zip],
  [".tar.gz", tarGz],
])("in a %s", (_, handIn) => {
  test.each([
    ["Übung 1/José/fold-bias.ts", {}],
    ["Fold-Bias.TS", { "__MACOSX/Fold-Bias.TS": OTHER, "._Fold-Bias.TS": OTHER, ".git/fold-bias.ts": OTHER }],
    ["fold-bias.ts.txt", { "node_modules/x/fold-bias.ts": OTHER, "fold-bias.test.ts": OTHER, "demo.ts": OTHER }],
    ["fold-bias.js", { "fold-bias.ts": STUB }],
    ["fold-bias.ts", { "dist/fold-bias.js": OTHER }],
    ["fold-bias.ts", { "fold-bias-2.ts": WORK.replaceAll("\n", "\r\n") }],
    ["fold-bias (1).ts", { "fold-bias.ts": STUB }],
    ["exercises/fold-bias/fold-bias (1).ts", { [PLACE]: STUB, ...STAFF }],
    ["fold-bias.ts", { [PLACE]: STUB }],
    ["fold-bias.ts", { [PLACE]: STUB, ...STAFF }],
    ["repo/fold-bias.ts", under("repo/", { [PLACE]: STUB, ...STAFF })],
    [PLACE, { "fold-bias.ts": OTHER, ...STAFF }],
    [PLACE, { "fold-bias.ts": OTHER, "exercises/fold-bias/fold-bias (1).ts": OTHER }],
    [`a/b/${PLACE}`, under("a/b/", STAFF)],
  ])("%s is the answer beside %j", async (name, rest) => {
    expect(await answerIn(handIn({ ...rest, [name]: WORK }))).toEqual({ file: name, text: WORK });
  });

  test("a BOM and CRLF change nothing", async () => {
    expect((await answerIn(handIn({ [PLACE]: `\ufeff${WORK.replaceAll("\n", "\r\n")}` }))).text).toBe(WORK);
  });

  test.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("source in %s is read", async (_, encode) => {
    const text = `const größe = "5 €"; // <meta charset="koi8-r">\n${WORK}`;
    expect((await answerIn(handIn({ [PLACE]: encode(text) }))).text).toBe(text);
  });

  test("accents in Windows-1252 leave the code around them as it is", async () => {
    const { text } = await answerIn(handIn({ [PLACE]: Buffer.from(`// größe\nconst s = "é";\n${WORK}`, "latin1") }));
    expect(text.replace(/[^\n -~]+/g, "?")).toBe(`// gr?e\nconst s = "?";\n${WORK}`);
  });

  test("an untouched course copy is not answered by its solutions, loose or packed", async () => {
    const path = handIn({ [PLACE]: STUB, ...STAFF, "solutions.zip": zipBytes({ "fold-bias.ts": OTHER }) });
    expect(await answerIn(path)).toEqual({ file: PLACE, text: STUB });
  });

  test.each(["", "vendor/"])("among 2,100 other files in '%s', the answer and its imports are read", async (prefix) => {
    const junk = Object.fromEntries(Array.from({ length: 2100 }, (_, i) => [`${prefix}a${i}.js`, "0"]));
    const own = { "fold-bias.js": 'import "./lib";', "lib/index.ts": 'import "../z.js";', "z.ts": WORK };
    const { files, otherFiles } = await readSubmission(await handIn({ ...junk, ...own }), [ID]);
    expect([files, otherFiles.length]).toEqual([own, 50]);
  });

  test("a zip inside is opened", async () => {
    const found = await answerIn(handIn({ "in.ZIP": zipBytes({ "fold-bias.ts": WORK }), "a.ts": "" }));
    expect(found).toEqual({ file: "in.ZIP/fold-bias.ts", text: WORK });
  });

  test("a stub in its place does not give way to a backup elsewhere", async () => {
    expect((await answerIn(handIn({ [PLACE]: STUB, "old/fold-bias.ts": WORK }))).file).toBe(PLACE);
  });

  test("two different candidates are both named", async () => {
    const { message } = await answerIn(handIn({ "fold-bias.ts": WORK, "fold-bias-2.ts": OTHER }));
    expect(message).toBe("Both fold-bias.ts and fold-bias-2.ts could be the answer. Hand in only one.");
  });

  test.each([
    ["", STAFF],
    ["repo-main/", STAFF],
    ["", { "Solutions/fold-bias.ts": OTHER }],
  ])("a checkout at '%s' is only its exercises", async (prefix, staff) => {
    const all = { ...staff, "solutions/all.zip": zipBytes({ "fold-bias.ts": OTHER }), "exercises/a/a.ts": WORK };
    const submission = await readSubmission(await handIn(under(prefix, all)));
    expect(submission).toEqual({ files: { [`${prefix}exercises/a/a.ts`]: WORK }, unreadable: {} });
  });

  test.each([
    [Buffer.from(WORK, "utf16le").swap16(), /UTF-16/],
    [Buffer.alloc(2 ** 20 + 1, " "), /larger than 1 MB/],
  ])("a bad file costs only its own exercise (%#)", async (bytes, cause) => {
    const path = await handIn({ "fold-bias.ts": bytes, "other.ts": WORK });
    expect(await answerIn(path)).toEqual({ kind: "unusable", message: expect.stringMatching(cause) });
    expect((await answerIn(path, "other")).text).toBe(WORK);
    expect(unreadableImport(await readSubmission(path), "other.ts", "./fold-bias.js")).toMatch(cause);
  });

  test("another kind of archive is named as the cause", async () => {
    expect((await answerIn(handIn({ "hw.rar": "Rar!" }))).message).toMatch(
      /hw.rar is a kind of archive that cannot be opened/,
    );
  });
});

describe.skipIf(process.platform === "win32")("a link on disk", () => {
  test.each([
    ["exercises", "exercises"],
    ["exercises/fold-bias", "exercises/fold-bias"],
    [PLACE, PLACE],
  ])("at %s is not followed out", async (at, target) => {
    const root = folder({ "grader/course.ts": "", [join(at, "../keep.md")]: "" });
    symlinkSync(join(folder({ [PLACE]: WORK }), target), join(root, at));
    expect((await answerIn(root)).message).toContain(`${at} is a symbolic link`);
  });

  test("works inside the submission, which solutions/ is not", async () => {
    const root = folder({ ...STAFF, "exercises/mine.ts": WORK });
    symlinkSync("mine.ts", join(root, "exercises/other.ts"));
    symlinkSync("../solutions/fold-bias.ts", join(root, "exercises/fold-bias.ts"));
    expect((await answerIn(root, "other")).text).toBe(WORK);
    expect((await answerIn(root)).kind).toBe("unusable");
  });
});

test("a link in a zip follows the same rules", async () => {
  const links = { [PLACE]: link("../../solutions/fold-bias.ts"), "exercises/other.ts": link("mine.ts") };
  const path = zip({ ...STAFF, ...links, "exercises/mine.ts": WORK });
  expect((await answerIn(path)).message).toContain("is a symbolic link");
  expect((await answerIn(path, "other")).text).toBe(WORK);
});

describe("one file", () => {
  const find = async (name, ids) => findAnswer(await readSubmissionFor(file(name, WORK), ids, [ID, "other"]), ID, STUB);

  test("of any name answers the one exercise asked for", async () => {
    expect(await find("attempt.ts", [ID])).toEqual({ kind: "found", file: "attempt.ts" });
    await expect(find("attempt.ts", [ID, "other"])).rejects.toThrow(/Say which one/);
  });

  test.each(["other.ts", "demo.ts", "fold-bias.test.ts", "fold-bias.pdf"])("named %s does not", async (name) => {
    expect((await find(name, [ID])).message).toContain(name);
  });
});
