import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, runGrade, writeFiles } from "../../../test/run-grade.ts";
import { edit, readIn } from "./words-course.ts";

const HIDDEN_WORD = "zygodactyl";
const COURSE = {
  "grader/course.ts":
    'export default { title: "T", seed: "s", library: [], units: [{ id: "u", title: "U", exercises: ["spell"] }] };',
  "exercises/spell/README.md": "# Spelling\n",
  "exercises/spell/draft.ts": "export const draft = 1;\n",
  "exercises/spell/fold.ts": "export const fold = (word: string): string => word.toLowerCase();\n",
  "exercises/spell/words.txt": "\ufeffcat\r\ndog",
  "exercises/spell/rules.json": '{ "longest": 12 }',
  "exercises/spell/essay.txt": "Cat dog bird",
  "grader/hidden/spell/words.txt": `cat\n${HIDDEN_WORD}\nquincunx\nborborygmus\nsyzygy\ncrepuscular`,
  "grader/hidden/spell/essay.txt": `Zygodactyl ${HIDDEN_WORD} dog cat, and a good many more words than these`,
  "solutions/spell.ts": `import { isWord } from "./spell/lexicon.ts";

export { isWord };

export function misspelt(text: string): string[] {
  return text.split(" ").filter((word) => !isWord(word));
}
`,
  "solutions/spell/lexicon.ts": `// @given
import { fold } from "../../exercises/spell/fold.ts";
// @given
import text from "../../exercises/spell/words.txt?raw";
import "../../exercises/spell/rules.json";

const words = new Set(text.split("\\n"));

export function isWord(word: string): boolean {
  return words.has(fold(word));
}
`,
  "grader/spell.checks.ts": `import { defineExercise } from "@vecgrade/harness";
import essay from "../exercises/spell/essay.txt?raw";
import { isWord, misspelt } from "../solutions/spell.ts";

export default defineExercise({
  title: "Spelling",
  reference: { isWord, misspelt },
  hints: ["Use a set."],
  checks: {
    "a word": { public: true, points: 1, run: (s) => [s.isWord("Dog"), s.isWord("bird")] },
    "an essay": { points: 2, needs: "a word", run: (s) => s.misspelt(essay) },
    "any word": { points: 4, run: (s, random) => s.isWord(random.pick(essay.split(" ").slice(0, 2))) },
  },
});
`,
};

const MAIN = `import { isWord } from "./lexicon";
export { isWord };
export const misspelt = (text) => text.split(" ").filter((word) => !isWord(word));`;
const lexicon = (body = "text.split('\\n').includes(fold(word))") =>
  `import { fold } from "./fold.ts"; import text from "./words.txt?raw"; export const isWord = (word) => ${body};`;

function course(more = {}) {
  const root = folderOf({ ...COURSE, ...more });
  expect(runGrade(["stubs"], root)).toMatchObject({ status: 0, stderr: "" });
  return root;
}

function reportOn(root, files) {
  const { stdout, stderr } = runGrade(["--json", ...(files ? ["--submission", folderOf(files)] : [])], root);
  expect(stderr).toBe("");
  return JSON.parse(stdout).exercises[0];
}

test("each file has a stub with the student's own imports, and the exercise verifies", () => {
  const root = course({
    "grader/samples/spell/right/list/spell.ts": MAIN,
    "grader/samples/spell/right/list/lexicon.ts": lexicon(),
  });
  expect(readIn(root, "exercises/spell/spell.ts")).toContain('import { isWord } from "./lexicon.ts";');
  expect(readIn(root, "exercises/spell/lexicon.ts")).toContain('import text from "./words.txt?raw";');
  expect(runGrade(["verify"], root)).toMatchObject({ status: 0, stdout: expect.stringContaining("1 sample") });
  expect(runGrade(["--submission", "solutions"], root).status).toBe(0);

  edit(root, "solutions/spell/lexicon.ts", "  return", '  if (word === "never") return true;\n  return');
  const { stdout } = runGrade(["verify"], root);
  expect(stdout).toContain("solutions/spell/lexicon.ts:10: this mutant gets full marks");
  expect(stdout).toContain("solutions/spell/lexicon.ts:10: no check makes this condition true");

  rmSync(join(root, "solutions/spell/lexicon.ts"));
  expect(runGrade(["stubs"], root).stdout).toContain("Removed exercises/spell/lexicon.ts");
});

test("an edit to any of the student's files starts the exercise", () => {
  const root = course();
  expect(reportOn(root).status).toBe("not-started");
  writeFiles(root, { "exercises/spell/lexicon.ts": lexicon() });
  expect(reportOn(root)).toMatchObject({ status: "partial", score: 5 });
});

test("given files are the course's, however the work is laid out and whatever is done to them", () => {
  const root = course();
  const spoilt = "export const fold = () => { throw 1; };";
  const layouts = [
    { "spell.ts": MAIN, "lexicon.ts": lexicon() },
    { "spell (1).ts": MAIN, "lexicon-2.ts": lexicon(), "fold.ts": spoilt, "words.txt": "" },
    {
      "a/exercises/spell/spell.ts": MAIN,
      "a/exercises/spell/lexicon.ts": lexicon(),
      "a/exercises/spell/fold.ts": spoilt,
    },
    { "spell.js": MAIN, "lexicon.js": lexicon().replace("fold.ts", "fold.js"), "fold.js": spoilt },
    ...['import rules from "./rules.json" with { type: "json" };', 'import * as rules from "./rules.json";'].map(
      (line) => ({
        "spell.ts": MAIN,
        "lexicon.ts": line + lexicon("rules.longest === 12 && text.split('\\n').includes(fold(word))"),
      }),
    ),
    { "spell.ts": MAIN, "lexicon.ts": lexicon("require('./words.txt?raw').split('\\n').includes(fold(word))") },
  ];
  for (const files of layouts) expect(reportOn(root, files), JSON.stringify(files)).toMatchObject({ status: "passed" });
});

test("hidden data gives the hidden marks, and no report holds any of it", () => {
  const root = course();
  const tell = (body) => `{ if (text.length > 9) { console.log(text, word); ${body} } return /cat|dog/i.test(word); }`;
  const lexicons = [
    lexicon("/cat|dog/i.test(word)"),
    lexicon(tell("throw new Error(text + word);")),
    lexicon(tell("return text;")),
    lexicon(tell("throw new Error(text.split('\\n')[1] + ' is not written yet');")),
    `${lexicon("/cat|dog/i.test(word) && ready")} const ready = (() => { if (text.length > 9) throw new Error(text); return true; })();`,
  ];
  for (const each of lexicons) {
    const report = reportOn(root, { "spell.ts": MAIN, "lexicon.ts": each });
    expect(
      report.checks.map(({ score }) => score),
      each,
    ).toEqual([1, 0, 0]);
    expect(report.checks[2].message).toContain("This fails on the hidden data.");
    expect(JSON.stringify(report).toLowerCase()).not.toContain(HIDDEN_WORD);
  }

  const report = reportOn(root, { "spell.ts": MAIN, "lexicon.ts": lexicon("word === 'Dog'") });
  expect(report.checks[2].example.call).toMatch(/isWord\("(Cat|dog)"\)/);
  expect(JSON.stringify(report).toLowerCase()).not.toContain(HIDDEN_WORD);
});

test("a large file gets the fuel and the memory that reading it takes, also in a handout", () => {
  const words = Array.from({ length: 400_000 }, (_, i) => `word${i}`).join("\n");
  const root = course({ "exercises/spell/words.txt": `${words}\ndog` });
  edit(root, "solutions/spell/lexicon.ts", 'split("\\n")', 'split("\\n").map((word) => word.trim())');
  const handout = folderOf();
  expect(runGrade(["handout", handout], root).status).toBe(0);
  const wasteful = `${lexicon("rows.at(-1).letters.join('') === fold(word)")}
    const rows = text.split("\\n").map((line) => ({ letters: [line.slice(0, 1), line.slice(1)] }));`;
  writeFiles(handout, { "exercises/spell/lexicon.ts": wasteful });
  expect(reportOn(handout).status).toBe("passed");
});

test("a student's code cannot import data that only the checks do", () => {
  const main = `import essay from "./essay.txt?raw"; export const isWord = () => essay;`;
  expect(reportOn(course(), { "spell.ts": main })).toMatchObject({ kind: "import", score: 0 });
});

test("a handout has the given files and no hidden data, and grades with its own copies of them", () => {
  const root = course();
  const handout = folderOf();
  expect(runGrade(["handout", handout], root)).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(join(handout, "exercises/spell")).sort().join(" ")).toBe(
    "README.md fold.ts lexicon.ts rules.json scratch.ts spell.test.ts spell.ts words.txt",
  );
  const all = readdirSync(handout, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { parentPath, name } of all)
    expect(readFileSync(join(parentPath, name), "utf8")).not.toContain(HIDDEN_WORD);

  writeFiles(handout, { "exercises/spell/lexicon.ts": lexicon(), "exercises/spell/fold.ts": "Spoilt!" });
  rmSync(join(handout, "exercises/spell/words.txt"));
  expect(reportOn(handout)).toMatchObject({ status: "passed", checkedElsewhere: 6 });
  expect(runGrade(["reset", "spell"], handout).stdout).toContain("exercises/spell/fold.ts is as it was given again.");
  expect([reportOn(handout).status, readIn(handout, "exercises/spell/words.txt")]).toEqual(["not-started", "cat\ndog"]);

  writeFiles(root, {
    "exercises/spell/README.md": "[All](all.txt)",
    "exercises/spell/all.txt": COURSE["grader/hidden/spell/words.txt"],
  });
  expect(runGrade(["handout", folderOf()], root).stderr).toContain("holds a copy of grader/hidden/spell/words.txt");
});

test("an export grades on hidden data, and shows students only the public files", () => {
  const out = folderOf();
  expect(runGrade(["export", "prairielearn", out], course())).toMatchObject({ status: 0, stderr: "" });
  expect(readIn(out, "questions/spell/question.html")).toContain('<pl-file-editor file-name="lexicon.ts"');
  expect(readIn(out, "questions/spell/clientFilesQuestion/words.txt")).toBe("cat\ndog");
  const grader = join(out, "serverFilesCourse/vecgrade");
  const scores = [lexicon(), lexicon("/cat|dog/i.test(word)")].map(
    (each) => reportOn(grader, { "spell.ts": MAIN, "lexicon.ts": each }).score,
  );
  expect(scores).toEqual([7, 1]);
});

test("PrairieLearn, whose questions have no folders, is refused two files of one name", () => {
  const root = course({
    "solutions/spell.ts": `import "./spell/old/lexicon.ts";\n${COURSE["solutions/spell.ts"]}`,
    "solutions/spell/old/lexicon.ts": "export const size = (): number => 2;\n",
  });
  const { status, stderr } = runGrade(["export", "prairielearn", folderOf()], root);
  expect([status, stderr]).toEqual([2, expect.stringContaining("spell has two files named lexicon.ts")]);
});

test("in a batch, files as they were handed out are no work, and a change to hidden data regrades", () => {
  const root = course();
  const handedOut = ["spell.ts", "lexicon.ts", "fold.ts", "words.txt", "rules.json"];
  const source = folderOf({
    ...Object.fromEntries(handedOut.map((name) => [`ann/${name}`, readIn(root, `exercises/spell/${name}`)])),
    "bo/spell.ts": MAIN,
    "bo/lexicon.ts": lexicon("/^(cat|dog)$/i.test(word)"),
  });
  const out = folderOf();
  const rows = () => {
    expect(runGrade(["batch", source, "--out", out, "--jobs", "1"], root).status).toBe(0);
    return readIn(out, "gradebook.csv").match(/^\w+,\w+,\d+(?=.*,graded,)/gm);
  };
  expect(rows()).toEqual(["ann,ann,0", "bo,bo,1"]);
  rmSync(join(root, "grader/hidden/spell/words.txt"));
  expect(rows()).toEqual(["ann,ann,0", "bo,bo,7"]);
});

const importing = (line) => ({
  "grader/spell.checks.ts": `${line} console.assert(x);\n${COURSE["grader/spell.checks.ts"]}`,
});

test.each([
  [{ "grader/hidden/spell/word.txt": "" }, "would take the place of exercises/spell/word.txt, but neither"],
  [
    importing('import x from "./hidden/spell/words.txt?raw";'),
    "spell.checks.ts:1: grader/hidden/spell/words.txt cannot be imported",
  ],
  [importing('import x from "../exercises/spell/words.txt";'), "To import words.txt as text, add ?raw"],
  [{ "grader/hidden/spell/rules.json": `{ ${HIDDEN_WORD} }` }, "grader/hidden/spell/rules.json is not valid JSON."],
  [{ "exercises/spell/words.txt": Buffer.from("café", "latin1") }, "words.txt is not text in UTF-8"],
  [{ "exercises/spell/words.txt": "x".repeat(11e6) }, "words.txt is larger than 10 MB"],
  [
    { "exercises/spell/fold.ts": 'export { isWord as fold } from "./lexicon.ts";' },
    "exercises/spell/lexicon.ts, which students write",
  ],
])("fault %# in the files is the course's, and names its cause", (more, message) => {
  const { status, stderr } = runGrade(["spell"], course(more));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain(HIDDEN_WORD);
});
