import { expect, test } from "vitest";
import { Code, candidateEdits, loadEdited, Probes, patched, readTree, Switchboard } from "../src/edits/index.ts";
import { Fault, Sandbox } from "../src/index.ts";

/** Styles whose meaning a probe or a switch could change. Each takes a list of numbers. */
const PROGRAMS = {
  "no semicolons":
    "export function f(v) {\n  let s = 0\n  s++\n  for (const x of v) if (x > 1) s += x\n  else s -= 1\n  v.slice().pop()\n  return s\n}",
  "a class": `class A { #n = 1; constructor(n) { this.#n += n } get n() { return this.#n } }
    class B extends A { static of = (n) => new B(n); constructor(n) { super(n * 2) } twice() { return 2 * super.n } }
    export const f = (v) => B.of(v[0]).twice();`,
  "patterns and chains": `export function f([a, b = 2, ...rest], { k = a + 1 } = {}) {
    const o = { a, [b]: k, g() { return this.a } }; [a, b] = [b, a];
    return [o.none?.x.y, o.g?.(), typeof nowhere, delete o[a], \`\${a - b}\`, (rest.length ?? 0) || -(a ** 2)]; }`,
  "labels and generators": `function* each(v) { for (const i in v) yield v[i] }
    export function f(v) { let n = 0; outer: for (const x of each(v)) { let j = 0; do { if (++j > x) continue outer; n += j } while (j < 2) }
    switch (n % 2) { case 0: n = -n; break; default: var m = 1 } return hoisted(); function hoisted() { return n + (m ?? 5) } }`,
  "a chain of conditions": "export const f = ([a, b]) => a > 1 && b > 0 && b > 0 && (a < 0 || a < 0 || b < 2);",
  "arrows in brackets": "export const f = (v: number[]) => v.toSorted((a, b) => (b - a)).map((x) => ({ x: x / 2 }));",
};

const sandbox = await Sandbox.create();
const INPUT = [[3, 1, 2]];

/** An error's wording can quote the code, and a switch stops a loop sooner than the fuel does. */
async function resultOf(program) {
  try {
    const { value, threw } = await program.run((session) => session.call("f", INPUT), 1);
    return threw ? "no result" : value;
  } catch (error) {
    if (error instanceof Fault) return "no result";
    throw error;
  }
}

test.each(Object.entries(PROGRAMS))(
  "%s: probes change nothing, and a switched edit does what the written one does",
  async (_, text) => {
    const loader = { sandbox, sources: { files: { "a.ts": text } }, entry: "a.ts" };
    const plain = await resultOf(await sandbox.load(loader.sources, "a.ts"));
    expect(plain).not.toBe("no result");

    const probes = new Probes(loader.sources);
    const sightings = [];
    const probed = await sandbox.load({ ...loader.sources, rewrite: probes.rewrite }, "a.ts");
    expect(await resultOf(probes.watching(probed, (sighting) => sightings.push(sighting)))).toEqual(plain);

    const edits = candidateEdits(sightings[0], { constants: [] });
    const board = new Switchboard(loader, edits);
    expect(await resultOf(await board.with(undefined))).toEqual(plain);
    const sample = edits.filter((_, i) => i % Math.ceil(edits.length / 80) === 0);
    expect(sample.length).toBeGreaterThan(20);
    for (const edit of sample) {
      const written = await resultOf(await loadEdited(loader, edit));
      expect(await resultOf(await board.with(edit, 500)), edit.changes[0].text).toEqual(written);
    }
  },
);

test("a place is found in the source after types, and after a template that ends with a value", () => {
  const source = `const say = (n: number) => \`\${n}\`;
export const f = <T,>(v: Array<(x: T) => T>): number => (v as T[]).length! + 1e-3;`;
  const code = new Code(
    readTree("a.ts", source, () => {}),
    source,
  );
  const sum = code.tree.nodes.find(({ type }) => type === "BinaryExpression");
  expect([sum, sum.right].map((node) => code.sourceOf(node))).toEqual(["(v as T[]).length! + 1e-3", "1e-3"]);
});

async function editsOf(text, hints = {}) {
  const sources = { files: { "a.ts": text } };
  const probes = new Probes(sources);
  const probed = await sandbox.load({ ...sources, rewrite: probes.rewrite }, "a.ts");
  const sightings = [];
  await resultOf(probes.watching(probed, (sighting) => sightings.push(sighting)));
  return candidateEdits(sightings[0], { constants: [], ...hints });
}

test("a loop that counts towards its bound gets other bounds, and no edit that makes it endless", async () => {
  async function headsOf(head) {
    const text = `export function f(v) { let s = 0; for (${head}) s += v[i].x ?? 1; return s; }`;
    return (await editsOf(text)).map(({ changes }) => /for \((.*?)\) /.exec(patched(text, changes))?.[1]);
  }
  const heads = await headsOf("let i = 0; i < 2; i++");
  expect(heads).toEqual(expect.arrayContaining(["let i = 0; i <= 2; i++", "let i = 1; i < 2; i++"]));
  expect(heads.filter((head) => /--|s\+\+|>/.test(head))).toEqual([]);
  expect(await headsOf("let i = 0; i < 2; i--")).toContain("let i = 0; i < 2; i++");
});

test.each([
  [[6, 2], "(a * b + k) / v.length"],
  [[6, 11], "(a * b + k) + m"],
  [[6, -6], "-(a * b + k)"],
])("a result with the gap %j makes %s one of the likelier edits", async (gap, text) => {
  const source =
    "export function f(v) { const [a, b] = v, k = 3, m = 5; if (m > k + a + b) return; return a * b + k; }";
  const likelyWith = async (hints) =>
    (await editsOf(source, hints)).flatMap(({ cost, changes }) => (cost < 1.5 ? changes[0].text : []));
  expect(await likelyWith({ gap })).toContain(text);
  expect(await likelyWith({})).not.toContain(text);
});
