import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Course, gradeExercise } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { checksFile, courseWith, handOut, SOLUTION, textsIn } from "./shipped-course.ts";

async function gradedInHandout(files, answer = SOLUTION) {
  const { folder } = await handOut(await courseWith(files));
  const texts = textsIn(folder);
  expect(Object.keys(texts).filter((file) => texts[file].includes("MARK_IN"))).toEqual([]);
  return gradeExercise(await Course.load(folder), "initials", { files: { "initials.ts": answer }, unreadable: {} });
}

const shown = (code) => `more: { public: true, points: 1, run: (s) => s.initials(${code}) },`;

test("a public check takes along what it uses, however that is declared and imported", async () => {
  const top = `
    import fallback, * as parts from "./support/parts.ts";
    import { renamed, Tone } from "./support";
    import data from "./data.json";
    import { common } from "../exercises/common.ts";
    const { first, rest: [second] } = { first: "a", rest: ["b"] };
    const table: string[] = [];
    for (const letter of "xy") table.push(letter);
    const MARK_IN_TABLE = [];
    MARK_IN_TABLE.push(table);
    class Namer { name = parts.used; say() { const hiddenName = "q"; return this.name + hiddenName; } }
    const pack = () => ({ first });`;
  const report = await gradedInHandout({
    "grader/initials.checks.ts": checksFile({
      top,
      shown: shown(
        '[fallback(), renamed, Tone.Soft, data.name, common, second, ...table, new Namer().say(), pack().first].join(" ")',
      ),
    }),
    "grader/support/parts.ts":
      'export const used = "u", MARK_IN_PARTS = 1;\nexport default function () { return "d"; }',
    "grader/support/index.ts":
      'export * from "../../reference/initials.ts"; export * from "./parts.ts"; export * from "./tone.ts";',
    "grader/support/tone.ts":
      'export enum Tone { Soft = "s" }\nconst local = "r", MARK_IN_TONE = 2;\nexport { local as renamed, MARK_IN_TONE };',
    "grader/data.json": '{ "name": "j" }',
    "exercises/common.ts": 'export const common = "c";',
  });
  expect(report).toMatchObject({ status: "passed", score: 2, maxScore: 2, checkedElsewhere: 3 });
});

test("hidden data stays behind, even when making it could have side effects", async () => {
  const top = `
    const shared = ["a b"];
    const called = shared.map((name) => name + "MARK_IN_CALL");
    const spread = [...shared, "MARK_IN_SPREAD"];
    const { picked } = { picked: "MARK_IN_PATTERN" };
    class Holder { static held = String("MARK_IN_CLASS"); }`;
  const hidden = 'rest: { points: 1, run: (s) => s.initials([called, spread, picked, Holder.held].join(" ")) },';
  const report = await gradedInHandout({
    "grader/initials.checks.ts": checksFile({ top, shown: shown("shared[0]") + hidden }),
  });
  expect(report).toMatchObject({ status: "passed", score: 2, checkedElsewhere: 4 });
});

test("checks may be spread or computed, as long as public and hidden ones are apart", async () => {
  const made = (names, isPublic) =>
    `...Object.fromEntries(${names}.map((x) => [x, { public: ${isPublic}, points: 1, run: (s) => s.initials(x) }])),`;
  const top = `const extra = {
    shown: { public: true, points: 1, run: (s) => s.initials("p") },
    kept: { points: 1, run: (s) => s.initials("MARK_IN_SPREAD") },
  };`;
  const entries = `${made('["a", "b"]', true)} ...extra, ${made('["MARK_IN_NAME"]', false)}`;
  const { checks } = await gradedInHandout({ "grader/initials.checks.ts": checksFile({ top, shown: entries }) });
  expect(checks.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "two words passed",
    "a passed",
    "b passed",
    "shown passed",
  ]);
});

test("observations that JSON cannot hold are recorded", async () => {
  const top = "class Pair { constructor(readonly text: string) {} }";
  const values =
    '[NaN, -Infinity, undefined, 2n, new Map([["k", new Set([x])]]), new Date(5), new TypeError(x), new Pair(x)]';
  const entry = `odd: { public: true, points: 1, run: (s) => [s.initials("z")].map((x) => ${values}) },`;
  const files = { "grader/initials.checks.ts": checksFile({ top, shown: entry }) };
  expect(await gradedInHandout(files)).toMatchObject({ status: "passed" });
  const { checks } = await gradedInHandout(files, SOLUTION.replace("toUpperCase", "toLowerCase"));
  expect(checks.map(({ diagnosis }) => diagnosis)).toEqual(["Use capitals.", "Use capitals."]);
});

test("a stale stub, an exercise with no public check and a handout of a handout are refused", async () => {
  const course = await courseWith();
  const { folder } = await handOut(course);
  await expect(handOut({ root: folder, ids: course.ids })).rejects.toThrow("is a handout");

  writeFileSync(join(course.root, "grader/initials.checks.ts"), checksFile().replace("public: true,", ""));
  await expect(handOut(course)).rejects.toThrow("needs a public check of initials");

  writeFileSync(join(course.root, "grader/stubs/initials.ts"), SOLUTION);
  await expect(handOut(course)).rejects.toThrow("grader/stubs/initials.ts is out of date");
});
