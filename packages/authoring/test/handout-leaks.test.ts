import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/run-grade.ts";
import { checksFile, courseWith, handOut, SOLUTION, textsIn } from "./shipped-course.ts";

test("no marker planted in anything staff-only is in the handout", async () => {
  const course = await courseWith({ "exercises/initials/initials.ts": SOLUTION });
  const texts = textsIn((await handOut(course)).folder);
  const marked = Object.keys(texts).filter((file) => texts[file].includes("MARK_IN"));
  expect(marked).toEqual([]);
  expect(texts["exercises/initials/initials.ts"]).toContain("initials is not written yet");
  expect(texts["grader/support/names.ts"]).toContain('"made up"');
  expect(texts["grader/recordings/initials.ts"]).toContain("Use capitals.");
  expect(texts["text/words.ts"]).toContain("(text: string)");
});

test("an exercise that is held back stays out, even when a lesson or a demo leads to it", async () => {
  const course = await courseWith({
    "exercises/initials/README.md":
      " ![A plot](plot.svg). Next is [shout](../shout/README.md), [key](../../solutions/shout.ts).",
    "exercises/initials/plot.svg": "<svg/>",
    "exercises/initials/demo.ts": 'import "../shout/shout.ts";',
  });
  const { folder, waiting } = await handOut(course, folderOf({}), ["initials"]);
  expect(waiting).toEqual([["exercises/initials/demo.ts", "shout"]]);
  const texts = textsIn(folder);
  expect(Object.keys(texts).filter((file) => /shout|demo\.ts/.test(file))).toEqual([]);
  expect(texts["grader/course.ts"]).not.toMatch(/shout|late/);
  expect(texts["exercises/initials/plot.svg"]).toBe("<svg/>");
  expect(texts["exercises/initials/README.md"]).toContain("![A plot](plot.svg). Next is shout, [key]");
});

const using = (code, top = "", more = {}) => ({
  "grader/initials.checks.ts": checksFile({
    top,
    shown: `more: { public: true, points: 1, run: (s) => s.initials(${code}) },`,
    ...more,
  }),
});
const linking = (file, content) => ({
  "exercises/initials/README.md": `[more](${file})`,
  [`exercises/initials/${file}`]: content,
});
const sourceMap = JSON.stringify({ version: 3, sourcesContent: [SOLUTION] });
const LAZY = '"The name comes back as it went in.": { initials: (name) => name.trim() }';
const EARNS = /The stub of shout earns \d of 2 points, from "loud"/;
const SHOUT = "export const shout = (text: string): string => text.toUpperCase();";
const startingFrom = (code) =>
  `export function shout(text: string): string {\n// @stub ${code}\nreturn text.toUpperCase();\n}`;
const IS_COPY = "would be handed out, but it holds a copy of solutions/initials.ts";

test.each([
  [
    "a public check that calls the reference",
    using('twice("a b")', "const twice = (name) => initials(name) + initials(name);"),
    "the public check more uses twice → initials, which is in the staff-only reference/initials.ts",
  ],
  [
    "a public check that calls a solution",
    using('all.shout("a")', 'import * as all from "../solutions/shout.ts";'),
    "which is in the staff-only solutions/shout.ts",
  ],
  [
    "a public check that calls a reference kept in grader/",
    {
      ...using('again("a b")', 'import { again } from "./support/all.ts"; import * as kept from "./support/kept.ts";', {
        reference: "{ initials: kept.own }",
      }),
      "grader/support/kept.ts": 'export const own = (name) => name.replace(/(\\S)\\S*\\s*/g, "$1").toUpperCase();',
      "grader/support/all.ts": 'export { own as again } from "./kept.ts";',
    },
    "which is the reference of initials",
  ],
  [
    "a public check that calls a mistake",
    using('lazy("a b")', "const lazy = (name) => name; const table = { Lazy: [{ initials: lazy }] };", {
      fields: "mistakes: { ...table },",
    }),
    "uses lazy, which is a mistake of initials",
  ],
  [
    "a curve that calls the reference",
    { "grader/initials.checks.ts": checksFile({ fields: 'curve: () => [[0, initials("a").length]],' }) },
    "the curve uses initials",
  ],
  [
    "public and hidden checks made together",
    {
      "grader/initials.checks.ts": checksFile({
        shown:
          '...Object.fromEntries(["a", "b"].map((x) => [x, { public: x === "a", points: 1, run: (s) => s.initials(x) }])),',
      }),
    },
    'the public check "a" is computed together with hidden ones',
  ],
  [
    "a public check that does not come away whole",
    using("box.name", 'const box = { name: "a" }; Object.assign(box, { name: "b c" });'),
    'the public check "more" gives other results once it is apart',
  ],
  [
    "a demo that imports a solution through a shared file",
    {
      "exercises/initials/demo.ts": 'import "../shared.ts";',
      "exercises/shared.ts": 'export * from "../solutions/shout.ts";',
    },
    "exercises/shared.ts is handed out, but it leads to solutions/shout.ts, which is staff-only",
  ],
  [
    "a library that imports the reference",
    { "text/words.ts": 'export { initials as words } from "../reference/initials.ts";' },
    "text/words.ts is handed out, but it leads to reference/initials.ts",
  ],
  ["an answer that is marked as given", { "solutions/shout.ts": `// @given\n${SHOUT}` }, EARNS],
  ["an answer in the starting code", { "solutions/shout.ts": startingFrom("return text.toLocaleUpperCase();") }, EARNS],
  [
    "an answer in a file that the stub imports",
    {
      "solutions/shout.ts": `// @stub import { loud } from "../loud.ts";\n${startingFrom("return loud(text);")}`,
      "exercises/loud.ts": "export const loud = (text: string) => text.toLocaleUpperCase();",
    },
    EARNS,
  ],
  [
    "a stub that passes a hidden check alone",
    { "solutions/initials.ts": SOLUTION.replace("  const", '  // @stub return "ABMM";\n  const') },
    'The stub of initials earns 3 of 4 points, from "a long name"',
  ],
  ["a solution in a lesson", { "exercises/initials/README.md": `\`\`\`ts\n${SOLUTION}\`\`\`` }, IS_COPY],
  ["the seed in a lesson", { "exercises/shout/README.md": "Try --seed 'MARK_IN_SEED 4711'." }, "the course's seed"],
  [
    "the seed that an export drew, in a lesson",
    { ".vecgrade/seed": "drawn-0123456789\n", "exercises/shout/README.md": "Try --seed drawn-0123456789." },
    "the course's seed",
  ],
  [
    "a reformatted function of the reference in a demo",
    {
      "exercises/shout/demo.ts":
        "const f = (MARK_IN_REFERENCE) => {return MARK_IN_REFERENCE\n.replace(/(\\S)\\S*\\s*/g,'$1').toUpperCase()}",
    },
    "holds a function from reference/initials.ts",
  ],
  [
    "a hidden check in a demo",
    {
      "exercises/shout/demo.ts":
        '// "a long name": { points: 3, run: (s) => s.initials(hiddenName + " MARK_IN_HIDDEN_CHECK") }',
    },
    "holds a hidden check from grader/initials.checks.ts",
  ],
  [
    "a mistake from a file of its own in a lesson",
    {
      "grader/initials.checks.ts": checksFile({
        top: 'import { mistakes } from "./mistakes/initials.ts";',
        fields: "mistakes,",
      }),
      "grader/mistakes/initials.ts": `export const mistakes = { ${LAZY} };`,
      "exercises/shout/README.md": LAZY,
    },
    "holds a mistake from grader/mistakes/initials.ts",
  ],
  ["a zip in a zip", linking("a.zip", zipSync({ "b.zip": zipSync({ "c.ts": strToU8(SOLUTION) }) })), IS_COPY],
  ["a gzip file", linking("a.gz", gzipSync(SOLUTION)), IS_COPY],
  ["a source map", linking("a.js.map", sourceMap), IS_COPY],
  [
    "an inline source map",
    linking("a.js", `//# sourceMappingURL=data:application/json;base64,${btoa(sourceMap)}`),
    IS_COPY,
  ],
  ["an archive that cannot be read", linking("a.gz", gzipSync(SOLUTION).subarray(0, 30)), "cannot be searched"],
])("%s is refused, and nothing is written", async (_, files, message) => {
  const folder = folderOf({});
  await expect(handOut(await courseWith(files), folder)).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test.skipIf(process.platform === "win32")("a link to a solution is refused", async () => {
  const course = await courseWith();
  symlinkSync(join(course.root, "solutions/shout.ts"), join(course.root, "exercises/shout/demo.ts"));
  await expect(handOut(course)).rejects.toThrow("leads to solutions/shout.ts");
});

test("given code, and one function that a lesson shows, are no leak", async () => {
  const helper = `function letters(text: string): string[] {
    return [...text].filter((letter) => letter.toLowerCase() !== letter.toUpperCase());
  }`;
  const taught = "{ return letters(text).map((letter) => letter.toUpperCase()).join(String()); }";
  const course = await courseWith({
    "solutions/shout.ts": `// @given\n${helper}\nexport function shout(text: string): string ${taught}`,
    "exercises/shout/README.md": taught,
  });
  expect(textsIn((await handOut(course)).folder)["exercises/shout/shout.ts"]).toContain(helper);
});
