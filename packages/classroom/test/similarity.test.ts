import fc from "fast-check";
import { expect, test } from "vitest";
import { compareClass } from "../src/similarity/compare.ts";
import { passagesOf } from "../src/similarity/fingerprints.ts";
import { similarityPage, similarityText } from "../src/similarity/report.ts";

const tokens = (source) => passagesOf(source).flatMap((passage) => passage.tokens);

/** Code that shares no run with that of another seed. */
const code = (seed, lines = 16) =>
  `export function f${seed}(x) {\n${Array.from({ length: lines }, (_, i) => `  x = x * ${seed} + ${i};\n`).join("")}}\n`;

const handIn = (id, source, name = id) => ({
  people: [{ id, name }],
  read: async () => ({ files: { "task.ts": source }, unreadable: {} }),
});
const others = (count, more = "") => Array.from({ length: count }, (_, i) => handIn(`s${i}`, more + code(100 + i)));
const compare = (handIns, stub = "", otherStubs = {}) => compareClass(handIns, [{ id: "task", stub, otherStubs }]);
const listed = ({ pairs }) => pairs.map(({ people }) => people.map(([{ id }]) => id).join());
const groupsIn = ({ groups }) => groups.map(({ people }) => people.map(([{ id }]) => id).join());

/** The page's code: for each row, the lines that stand level. */
const rowsOf = (page) =>
  page
    .split("\n")
    .filter((row) => row.includes('data-line="'))
    .map((row) =>
      row
        .replace(
          /<(span|mark) class="line" data-line="(\d+)">\s*/g,
          (_, tag, line) => `\n${line} ${tag === "mark" ? "marked " : ""}`,
        )
        .replace(/<[^>]*>/g, "")
        .split("\n")
        .slice(1),
    );

test("names, layout and comments change no token", () => {
  const names = fc.uniqueArray(fc.stringMatching(/^[a-z_]{1,6}\d$/), { minLength: 5, maxLength: 5 });
  const gap = fc.constantFrom(" ", "\n", "\t\n\n", " /* note */ ", " // note\n");
  const write = ([f, row, sum, dot, key], _) =>
    `import { dotProduct as ${dot} } from "lib";${_}export function ${f}(${_}${row})${_}{ let ${sum} =${_}{ ${key}: 0 };
     ${sum}.${key} +=${_}${dot}(${row},${_}${row}.map(Math.abs)); return ${sum}; }`;
  const plain = tokens(write(["f", "row", "sum", "dot", "min"], " "));
  fc.assert(
    fc.property(names, gap, (names, gap) => void expect(tokens(write(names, gap))).toEqual(plain)),
    { seed: 7 },
  );
});

test("nor do types, logging or the way a function is declared, but operators do", () => {
  const plain = tokens('import { g } from "lib"; function f(a) { if (a == 1) return g(a) - 2; }');
  const dressed = `import * as l from "lib"; type N = number;
    export const f = <T>(a: N): N => { console.log(a); if (a === 1.0) { return (l.g(a!) as N) - 2; } };`;
  expect(tokens(dressed)).toEqual(plain);
  expect(tokens(dressed.replace("- 2", "+ 2"))).not.toEqual(plain);
});

test("pairs are ranked by how much they share, and padding hides nothing", async () => {
  const copies = [
    handIn("a", code(1)),
    handIn("b", code(9, 99) + code(1)),
    handIn("c", code(2, 40)),
    handIn("d", code(2, 40)),
  ];
  expect(listed(await compare([...copies, ...others(20)]))).toEqual(["c,d", "a,b"]);
});

test("every file that the student writes is compared, less its stub, and is shown with its own line numbers", async () => {
  const inTwo = (id, main, part, name = "part.ts") => ({
    people: [{ id, name: id }],
    read: async () => ({ files: { "task.ts": main, [name]: part }, unreadable: {} }),
  });
  const stub = code(5, 60);
  const handIns = [
    inTwo("a", code(1, 2), code(9, 30)),
    inTwo("b", code(2, 3), code(9, 30), "part (1).ts"),
    inTwo("c", code(3), `${stub}// Not yet`),
    inTwo("d", code(4), `${stub}// Later`),
    inTwo("e", code(6, 2), code(8, 20)),
    handIn("f", code(8, 20)),
  ];
  const comparison = await compare([...handIns, ...others(20)], "", { "part.ts": stub });
  expect(listed(comparison)).toEqual(["a,b", "e,f"]);
  const page = similarityPage(comparison, "Course");
  expect(page).toContain("// part (1).ts");
  expect(rowsOf(page)).toContainEqual(Array(2).fill("2 marked x = x * 9 + 0;"));
});

test("the stub's code is ignored, and so is what much of the class shares", async () => {
  const long = code(1, 60);
  expect(listed(await compare(others(2, long)))).toEqual(["s0,s1"]);
  expect(listed(await compare(others(2, long), long))).toEqual([]);
  expect(await compare(others(20, long))).toMatchObject({ pairs: [], groups: [] });
});

test("copies that were passed round are one group, whatever their number, their padding and their small edits", async () => {
  const edits = fc.array(fc.record({ line: fc.nat(3), padding: fc.nat(8) }), { minLength: 3, maxLength: 12 });
  const property = fc.asyncProperty(edits, fc.integer({ min: 15, max: 60 }), async (edits, classSize) => {
    const copies = edits.map(({ line, padding }, i) =>
      handIn(`c${i}`, code(1, 40).replace(`+ ${line};`, `- ${line};`) + code(20 + i, padding)),
    );
    const comparison = await compare([...copies, ...others(classSize)]);
    expect(groupsIn(comparison)).toEqual([copies.map(({ people }) => people[0].id).join()]);
    expect(similarityText(comparison, "page.html", { color: false, width: 80 })).toMatch(/^1 group to read/);
  });
  await fc.assert(property, { seed: 16, numRuns: 15 });
});

test("five identical copies are a group, even with nobody else in the class", async () => {
  const comparison = await compare([..."abcde"].map((id) => handIn(id, code(1))));
  expect(similarityPage(comparison, "Course")).toContain("A group of 5: a, b, c, d, e");
});

test("matching lines stand level, though functions were moved and lines added", async () => {
  const copy = `${code(2)}// Mine.\n${code(1).replace("+ 3;", "+ 3;\n  console.log(x);")}`;
  const rows = rowsOf(similarityPage(await compare([handIn("a", code(1) + code(2)), handIn("b", copy)]), "Course"));
  const textOf = (line) => line.replace(/^\d+ /, "");
  expect(rows.filter((row) => row.length === 1).flat()).toEqual(["19 // Mine.", "25 console.log(x);"]);
  for (const [left, right = left] of rows) expect(textOf(right)).toBe(textOf(left));
});

test("a short exercise says so, and lists nobody", async () => {
  const comparison = await compare([handIn("a", code(1, 7)), handIn("b", code(1, 7))]);
  expect(comparison.pairs).toEqual([]);
  expect(similarityPage(comparison, "Course")).toContain("too short to tell copying from agreement");
});

test("answers that cannot be read are named, and spoil no other", async () => {
  const refused = {
    people: [{ id: "z", name: "z" }],
    read: async () => ({ files: {}, unreadable: {}, refusal: "Bad." }),
  };
  const bad = [handIn("deep", "(".repeat(50_000)), handIn("long", code(3, 9000)), refused];
  const comparison = await compare([...bad, handIn("a", code(1)), handIn("b", `${code(1)} syntax error (`)]);
  expect(listed(comparison)).toEqual(["a,b"]);
  expect(comparison.leftOut.map(({ reason }) => reason).sort()).toEqual([
    "Bad.",
    "task.ts is longer than 100,000 characters.",
    "task.ts is nested too deeply to be read.",
  ]);
});

test("the page marks matching lines only, and students' text stays text", async () => {
  const source = `// </pre><script>\n${code(1)}`;
  const comparison = await compare([handIn("a", source, "<img src=x>\x1b[2J"), handIn("b", code(1))]);
  const page = similarityPage(comparison, "Course");
  expect(rowsOf(page)[0]).toEqual(["1 // &lt;/pre&gt;&lt;script&gt;"]);
  expect(rowsOf(page)).toContainEqual(["8 marked x = x * 1 + 5;", "7 marked x = x * 1 + 5;"]);
  expect(page).not.toMatch(/<script|<img/);
  expect(similarityText(comparison, "page.html", { color: false, width: 80 })).not.toContain("\x1b");
});
