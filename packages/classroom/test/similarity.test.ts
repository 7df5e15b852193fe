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
const compare = (handIns, stub = "") => compareClass(handIns, [{ id: "task", stub }]);
const listed = ({ pairs }) => pairs.map(({ people }) => people.map(([{ id }]) => id).join());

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

test("the stub's code is ignored, and so is what much of the class shares", async () => {
  const long = code(1, 60);
  expect(listed(await compare(others(2, long)))).toEqual(["s0,s1"]);
  expect(listed(await compare(others(2, long), long))).toEqual([]);
  expect(listed(await compare(others(20, long)))).toEqual([]);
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
  expect(page).toContain("<span>// &lt;/pre&gt;&lt;script&gt;</span>");
  expect(page.match(/<mark> {2}x = x \* 1 \+ 5;<\/mark>/g)).toHaveLength(2);
  expect(page).not.toMatch(/<script|<img/);
  expect(similarityText(comparison, "page.html", { color: false, width: 80 })).not.toContain("\x1b");
});
