import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root as repository, runGrade } from "../../../test/run-grade.ts";
import { edit, wordsCourse } from "./words-course.ts";

const check = (code) => ["checks", "// CHECKS", code];
const mistake = (code) => ["checks", "// MISTAKES", code];
const field = (code) => ["checks", "// FIELDS", code];
const first = (code) => ["solution", "  const name =", `  ${code}\n  const name =`];
const below = (code) => ["solution", "/** The name", `${code}\n\n/** The name`];

/** A second export, `extra`, with a check of its own. */
const extra = (body, options = "", reference = "extra") => [
  below(`export function extra(n: number): number {\n  ${body}\n}`),
  ["checks", "import { nameTag }", "import { extra, nameTag }"],
  ["checks", "reference: { nameTag }", `reference: { nameTag, extra: ${reference} }`],
  check(`extra: { points: 1, run: (s) => s.extra(3), ${options} },`),
];
const COUNTING = "let i = 0;\n  while (i < n * 20000) i++;\n  return i;";
const SPARE = 'const spare = "x";';
const SPARE_MUTANT = String.raw`"nameTag: spare = \"x\" → spare = \"\""`;

/** By id: the edits that break the sound exercise, then what its complaint must say. */
const BROKEN = {
  "no-lesson": [[["lesson", "# Name tags\n\nWrite `nameTag(person)`.", ""]], "README.md: there is no lesson. Write"],
  "no-hint": [[["checks", '"A missing role is undefined."', ""]], "checks.ts: there is no hint. Add one"],
  "no-public": [[["checks", "public: true,", ""]], "checks.ts: no check is public", "`public: true`"],
  invalid: [[["checks", "points: 2", 'points: "2"']], 'grader/invalid.checks.ts: checks["any role"].points'],
  "check-throws": [[check("bad: { points: 1, run: () => JSON.parse('{') },")], '"bad" fails on the reference', "JSON"],
  "wrong-solution": [
    [["checks", "{ nameTag },", '{ nameTag: () => ({ text: "other" }) },']],
    "solutions/wrong-solution.ts: the solution does not pass.",
    'actual { text: "Example" }',
  ],
  chance: [
    [check("dice: { points: 1, run: (s) => s.nameTag({ name: 'n' + Math.random() }) },")],
    'checks.ts: the check "dice" is not deterministic',
  ],
  "chance-on-loading": [
    [
      ["checks", "export default", "const name = 'n' + Math.random();\nexport default"],
      check("dice: { points: 1, run: (s) => s.nameTag({ name }) },"),
    ],
    'the check "dice" is not deterministic',
  ],
  counter: [
    [
      ["checks", "export default", "let n = 0;\nexport default"],
      check("count: { points: 1, run: (s) => !!s.nameTag({ name: 'n' + n++ }) },"),
    ],
    'the check "count" is not deterministic',
  ],
  strained: [
    extra("return n + 0.004;", "tolerance: { absolute: 0.01 }", "(n) => n"),
    'checks.ts: the solution uses 40% of the tolerance of "extra"',
  ],
  exact: [extra("return n / 7;", "tolerance: { absolute: 0, relative: 0 }"), 'tolerance of "extra" leaves no room'],
  unstable: [
    extra("const x = 1e8 + n / 7;\n  return (x * x - 1e16) / 1e3 - 2e5 * (n / 7) + 1;"),
    'solutions/unstable.ts: in "extra", rounding alone moves the result from',
  ],
  "hungry-in-all": [
    [...extra(COUNTING, "fuel: 100"), field("totalFuel: 8,")],
    "of the exercise's 8 fuel",
    "`totalFuel: ",
  ],
  "hungry-own": [extra(COUNTING, "fuel: 5"), 'of the 5 fuel in "extra"', "set `fuel: "],
  "stub-types": [[first("// @stub return 1;")], "grader/stubs/stub-types.ts:11: the stub does not type-check. Type"],
  "stub-scores": [
    [first("// @stub return { text: capitalize(person.name) };")],
    'earns points from "no role"',
    "`needs`",
  ],
  "free-syntax": [[check('plain: { points: 1, forbid: "any" },')], 'the stub earns points from "plain"'],
  "passes-in-public": [
    [["checks", '"The role is left out.": "The lesson', '"Gone.": "The lesson']],
    'the mistake "The role is left out." passes every public check',
    'under `hiddenOnly`: "The role is left out.": "",',
    '`hiddenOnly` lists "Gone.", but no such mistake passes',
  ],
  "caught-in-public": [
    [["checks", "points: 2,", "public: true, points: 2,"]],
    '`hiddenOnly` lists "The role is left out.", but no such mistake passes',
  ],
  harmless: [[mistake('"Harmless.": { nameTag },')], 'checks.ts: the mistake "Harmless." gets full marks. Add a case'],
  "harmless-form": [
    [mistake('"Empty.": [{ nameTag: () => ({ text: "" }) }, { nameTag }],')],
    'form 2 of the mistake "Empty." gets full marks',
  ],
  twins: [
    [mistake('"Twin.": { nameTag: (p) => nameTag({ name: p.name }) },')],
    'the mistake "Twin." never gets its diagnosis, as it behaves just like "The role is left out."',
  ],
  misnamed: [
    [
      ["checks", "({ text: nameTag(p).text.toLowerCase() })", "(p.role ? nameTag(p) : { text: p.name })"],
      ["checks", "export default", "let calls = 0;\nexport default"],
      mistake('"Fickle.": { nameTag: (p) => (p.role ? nameTag(p) : { text: calls++ ? p.name : "at first" }) },'),
    ],
    'in "no role", the mistake "Fickle." is diagnosed as "The capital is missing."',
  ],
  survivor: [
    [first(SPARE)],
    'solutions/survivor.ts:11: this mutant gets full marks. - const spare = "x"; + const spare = "";',
    `under \`equivalent\`: ${SPARE_MUTANT}`,
  ],
  "stale-equivalent": [[field('equivalent: { gone: "Why." },')], 'lists "gone", but the solution has no such mutant'],
  "false-equivalent": [
    [field('equivalent: { "nameTag: person.role === undefined → person.role !== undefined": "Why." },')],
    "but that mutant loses marks",
  ],
  crash: [
    extra("return n + 1;", "credit: (actual) => (actual === 4 ? 1 : actual.no.such)"),
    "grader/crash.checks.ts: the checks crash on this mutant",
  ],
  "sandbox-only": [
    [
      first("if (process.versions) return { text: 'Node' };"),
      ["checks", 'import { nameTag } from "../solutions/sandbox-only.ts";', ""],
      [
        "checks",
        "export default",
        "const nameTag = (p) => ({ text: capitalize(p.name) + (p.role ? ' (' + p.role + ')' : '') });\nexport default",
      ],
    ],
    "solutions/sandbox-only.ts: the solution passes in the sandbox, but not under Vitest. no role:",
  ],
  "dead-line": [
    [first("if (person.name === undefined) {\n    throw new Error('No name');\n  }")],
    "solutions/dead-line.ts:11: no check makes this condition true.",
    "solutions/dead-line.ts:12: no check reaches this line.",
  ],
  "dead-branch": [
    [["solution", "capitalize(person.name)", "capitalize(person.name ?? person.role)"]],
    "solutions/dead-branch.ts:11: no check takes every branch of this line.",
  ],
  "dead-function": [[below("const unused = (): void => {};")], "dead-function.ts:9: no check calls this function."],
  "right-sample": [[["right", '"("', '"["']], "right/template.ts: this sample is labelled right, but does not pass"],
  "wrong-sample": [
    [
      [
        "wrong",
        "({ text: name })",
        "({ text: name[0].toUpperCase() + name.slice(1) + (role ? ' (' + role + ')' : '') })",
      ],
      ["wrong", "{ name }", "{ name, role }"],
    ],
    "wrong/plain.ts: this sample is labelled wrong, but gets full marks",
  ],
};

const SOUND = {
  plain: [],
  excused: [first(SPARE), field(`equivalent: { ${SPARE_MUTANT}: "Nothing reads it." },`)],
  "given-helper": [below("// @given\nexport const shout = (text = 'a'): string => (text ? text + '!' : '?');")],
  "error-wording": [
    first("if (!person.name) throw new Error('No name, in ' + 1 + ' person');"),
    check(
      "empty: { points: 1, needs: 'no role', run(s) { try { s.nameTag({ name: '' }); } catch (e) { return e.name; } } },",
    ),
    ["right", "name[0].toUpperCase()", "(name[0] ?? refuse()).toUpperCase()"],
    ["right", "export", "function refuse() { throw new Error('Other words'); }\nexport"],
  ],
  "own-budget": [
    ...extra(COUNTING, "fuel: 100"),
    ["right", "export", "export const extra = (n) => n * 20000;\nexport"],
    field('equivalent: { "extra: i = 0 → i = 1": "It counts to the same end." },'),
  ],
  "syntax-rule": [check('plain: { points: 1, forbid: "loops", needs: "no role" },')],
};

/** The complaints about one exercise, on one line. */
function sectionOf(output, id) {
  const section = output.split(/^(?=[✓✗])/m).find((part) => part.startsWith(`✗ ${id}\n`));
  return section?.replace(/\s+/g, " ") ?? `no complaint about ${id}`;
}

test("each rule catches its broken exercise, and names the file and the repair", () => {
  const root = wordsCourse(Object.fromEntries(Object.entries(BROKEN).map(([id, [edits]]) => [id, edits])));
  const { status, stdout, stderr } = runGrade(["verify"], root);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  for (const [id, [, ...phrases]] of Object.entries(BROKEN)) {
    for (const phrase of phrases) expect.soft(sectionOf(stdout, id), id).toContain(phrase);
  }
  expect(stdout).toContain(`0 of ${Object.keys(BROKEN).length} exercises verified.`);
});

test("sound exercises on strings and objects pass, with the library found through tsconfig paths", () => {
  const { status, stdout } = runGrade(["verify"], wordsCourse(SOUND, "paths"));
  expect(stdout).toMatch(/^✓ plain +5 seeds, 2 mistakes, \d+ mutants, 2 samples\n(✓ .*\n){5}6 of 6 exercises verified/);
  expect(status).toBe(0);
});

test("missing, stale and misplaced files are complaints, and stop no other exercise", () => {
  const root = wordsCourse({ stale: [], "no-stub": [], "no-checks": [], unlabelled: [], sound: [] });
  edit(root, "solutions/stale.ts", "with a capital", "with one capital");
  rmSync(join(root, "grader/stubs/no-stub.ts"));
  rmSync(join(root, "grader/no-checks.checks.ts"));
  writeFileSync(join(root, "grader/samples/unlabelled/loose.ts"), "export {};");
  writeFileSync(join(root, "exercises/sound/sound.ts"), "a student's unfinished work");
  const { stdout } = runGrade(["verify"], root);
  expect(sectionOf(stdout, "stale")).toContain(
    "grader/stubs/stale.ts: this file is missing or out of date. Run `grade stubs`",
  );
  expect(sectionOf(stdout, "no-stub")).toContain("grader/stubs/no-stub.ts is missing. Run `grade stubs`");
  expect(sectionOf(stdout, "no-checks")).toContain("grader/no-checks.checks.ts is missing");
  expect(sectionOf(stdout, "unlabelled")).toContain(
    "loose.ts: this sample has no label. Move it into right/ or wrong/",
  );
  expect(stdout).toContain("✓ sound");
});

test("a solution that fails only under another seed is caught, and the seed that is named shows it again", () => {
  const edits = extra("return n < 500 ? n : 0;", "", "(n) => n").with(
    3,
    check("extra: { points: 1, cases: 1, run: (s, random) => s.extra(random.int(0, 999)) },"),
  );
  const root = wordsCourse({ lucky: edits });
  const passes = (seed) => runGrade(["--submission", "solutions", "--seed", seed], root).status === 0;
  const { stdout } = runGrade(["verify", "--seed", [..."abcdefgh"].find(passes)], root);
  const [, seed] = /does not pass under --seed (\S+)\./.exec(stdout);
  expect(passes(seed)).toBe(false);
});

test("a mistake that the hidden inputs catch by luck is told apart from one that is ambiguous", () => {
  const root = wordsCourse({
    rare: [
      check("rare: { points: 1, cases: 1, run: (s, random) => s.nameTag({ name: 'n' + random.int(0, 1e9) }) },"),
      mistake('"Rare.": { nameTag: (p) => (p.name === "LUCKY" ? { text: "" } : nameTag(p)) },'),
    ],
  });
  writeFileSync(join(root, "rare.ts"), "export const nameTag = () => ({ text: '' });");
  const { checks } = JSON.parse(runGrade(["--submission", "rare.ts", "--reveal", "--json"], root).stdout).exercises[0];
  edit(root, "grader/rare.checks.ts", "LUCKY", /n\d+/.exec(checks[2].example.call)[0]);
  expect(sectionOf(runGrade(["verify"], root).stdout, "rare")).toContain(
    '"Rare." is caught only by the luck of the seed',
  );
});

test("a mistake that escapes under another seed is caught", () => {
  const coin = mistake('"Two.": { nameTag: (p) => (p.name === "two" ? { text: "" } : nameTag(p)) },');
  const root = wordsCourse({ coin: [["checks", "points: 2,", "points: 2, cases: 1,"], coin] });
  const picks = (seed, name) => {
    writeFileSync(join(root, "coin.ts"), "export const nameTag = () => ({ text: '' });");
    const { stdout } = runGrade(["--submission", "coin.ts", "--reveal", "--json", "--seed", seed], root);
    return JSON.parse(stdout).exercises[0].checks[1].example.call.includes(name);
  };
  const { stdout } = runGrade(["verify", "--seed", [..."abcdefgh"].find((seed) => picks(seed, "two"))], root);
  const [, seed] = /"Two." gets full marks under --seed (\S+)\./.exec(sectionOf(stdout, "coin"));
  expect(picks(seed, "one")).toBe(true);
});

test("it runs with the engine installed under the course's node_modules", () => {
  const root = wordsCourse({ plain: [] });
  const engine = join(root, "node_modules/vecgrade");
  cpSync(join(repository, "packages/cli/dist"), join(engine, "dist"), { recursive: true });
  cpSync(join(repository, "packages/cli/bin"), join(engine, "bin"), { recursive: true });
  writeFileSync(join(engine, "package.json"), '{ "type": "module" }');
  for (const name of ["esbuild", "ts-morph", "vitest", "@vitest/coverage-v8"]) {
    const link = join(root, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(repository, "node_modules", name)), link, "junction");
  }
  const before = readdirSync(root);
  const run = spawnSync(process.execPath, [join(engine, "bin/grade.js"), "verify"], { cwd: root, encoding: "utf8" });
  expect(run).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("1 of 1 exercise verified") });
  expect(readdirSync(root)).toEqual(before);
});
