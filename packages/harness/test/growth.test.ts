import { expect, test } from "vitest";
import { graderWithSolution } from "./tiny-course.ts";

const answer = (body) => `export function repeats(list) {\n${body}\n}`;
const SET =
  "const seen = new Set(); for (const x of list) { if (seen.has(x)) return true; seen.add(x); } return false;";
const SORT =
  "const sorted = list.toSorted((a, b) => (a < b ? -1 : 1)); return sorted.some((x, i) => x === sorted[i + 1]);";
const RIGHT = [
  SET,
  SORT,
  "return new Set(list).size < list.length;",
  "const counts = new Map(); for (const x of list) counts.set(x, (counts.get(x) ?? 0) + 1); return counts.size < list.length;",
  "const seen = {}; return list.some((x) => (x in seen ? true : void (seen[x] = 1)));",
  `for (let i = 0; i < 30; i++) new Set(list.map((x) => x)); ${SET}`,
];
const INCLUDES =
  "const seen = [];\nfor (const x of list) {\nif (seen.includes(x)) return true;\nseen.push(x);\n}\nreturn false;";
const SLOW = [
  INCLUDES,
  "return list.some((x, i) => list.indexOf(x) !== i);",
  "for (let i = 0; i < list.length; i++) for (let j = 0; j < i; j++) if (list[i] === list[j]) return true; return false;",
];

const INPUTS = {
  "small whole numbers": "random.shuffle([...Array(n).keys()])",
  fractions: "Array.from({ length: n }, (_, i) => i + 0.5)",
  words: 'Array.from({ length: n }, (_, i) => "w" + i)',
};
const fieldsFor = (input, start = "hiddenCheck") => `reference: { repeats(list) { ${SET} } },
  checks: { linear: ${start}(1).growth((s, n, random) => s.repeats(${input})) }`;

test.each(Object.entries(INPUTS))("on %s, a scan in a loop fails, and all else passes", async (_, input) => {
  const grade = await graderWithSolution(fieldsFor(input), answer(SET));
  for (const body of RIGHT) expect([body, (await grade(answer(body))).score]).toEqual([body, 1]);
  for (const body of SLOW) expect([body, (await grade(answer(body))).checks[0].kind]).toEqual([body, "grows-too-fast"]);
});

test("the bar is the solution's growth", async () => {
  const sorting = await graderWithSolution(fieldsFor(INPUTS.fractions), answer(SORT));
  expect([(await sorting(answer(SORT))).score, (await sorting(answer(INCLUDES))).score]).toEqual([1, 0]);
  const scanning = await graderWithSolution(fieldsFor(INPUTS.fractions), answer(INCLUDES));
  expect((await scanning(answer(SLOW[1]))).score).toBe(1);
});

test("a failure gives the growth, the line and the likely cause", async () => {
  const grade = await graderWithSolution(fieldsFor(INPUTS.fractions, "publicCheck"), answer(SET));
  const [check] = (await grade(answer(INCLUDES))).checks;
  expect(check.message).toMatch(
    /^From n = 300 to 6,000, the work grew \d{3} times, where the solution's grows \d\d times\.$/,
  );
  expect(check.location).toMatchObject({ file: "task.ts", line: 4 });
  expect(check.diagnosis).toContain("`includes`");
});

test("a hidden check gives no figure from its inputs, and a line only from practice inputs", async () => {
  const [fixed] = (await (await graderWithSolution(fieldsFor(INPUTS.words), answer(SET)))(answer(INCLUDES))).checks;
  expect(fixed.message).not.toContain("times");
  expect(fixed.location).toBeUndefined();
  const drawn = await graderWithSolution(fieldsFor(INPUTS["small whole numbers"]), answer(SET));
  expect((await drawn(answer(INCLUDES))).checks[0].location.line).toBe(4);
});

test("skipping the work, or putting it off until the result is read, does not pass", async () => {
  const fields = `reference: { repeats: (list) => ({ count: new Set(list).size }) },
    checks: { linear: hiddenCheck(1).growth((s, n) => s.repeats([...Array(n).keys()]).count) }`;
  const grade = await graderWithSolution(fields, answer("return { count: new Set(list).size };"));
  const count = "list.filter((x, i) => list.indexOf(x) === i).length";
  expect((await grade(answer(`return { count: list.length > 999 ? 0 : ${count} };`))).checks[0].kind).toBe(
    "wrong-result",
  );
  expect((await grade(answer(`return { get count() { return ${count}; } };`))).checks[0].kind).toBe("grows-too-fast");
});

test("with no solution to measure, it is a fault in the course", async () => {
  const grade = await graderWithSolution(fieldsFor(INPUTS.words), answer("return true;"));
  expect(await grade(answer(SET))).toMatchObject({ status: "grader-error", message: /growth is not known/ });
});

test("a scan fails beside a binary search, although copying the list costs more than either", async () => {
  const search = `(list, x) => {
    let [low, high] = [0, list.length];
    while (low < high) list[(low + high) >> 1] < x ? (low = ((low + high) >> 1) + 1) : (high = (low + high) >> 1);
    return low;
  }`;
  const fields = `reference: { find: (list, x) => list.indexOf(x) },
    checks: { log: hiddenCheck(1).growth((s, n) => s.find([...Array(n).keys()], n - 1)) }`;
  const grade = await graderWithSolution(fields, `export const find = ${search};`);
  const recursive = `export const find = (list, x, { low = 0, high = list.length } = {}, middle = (low + high) >> 1) =>
    low >= high ? low : find(list, x, list[middle] < x ? { low: middle + 1, high } : { low, high: middle });`;
  expect((await grade(recursive)).score).toBe(1);
  expect((await grade("export const find = (list, x) => list.indexOf(x);")).score).toBe(0);
});

test("the growth of a class is that of all the calls to it", async () => {
  const seen = (has) =>
    `export class Seen { list = []; set = new Set(); add(x) { const had = ${has}; this.list.push(x); this.set.add(x); return had; } }`;
  const fields = `reference: { Seen: require("../solutions/task.ts").Seen }, checks: { linear: hiddenCheck(1).growth((s, n) => {
    const seen = new s.Seen();
    return Array.from({ length: n }, (_, i) => seen.add(i)).filter(Boolean).length;
  }, [100, 2000]) }`;
  const grade = await graderWithSolution(fields, seen("this.set.has(x)"));
  expect([(await grade(seen("!!this.set.has(x)"))).score, (await grade(seen("this.list.includes(x)"))).score]).toEqual([
    1, 0,
  ]);
});

test("a solution's fixed costs do not count against an answer that has none", async () => {
  const grade = await graderWithSolution(fieldsFor(INPUTS.fractions), answer(`for (let i = 0; i < 2500; i++); ${SET}`));
  expect([(await grade(answer(SORT))).score, (await grade(answer(INCLUDES))).score]).toEqual([1, 0]);
});
