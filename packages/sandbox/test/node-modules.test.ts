import assert from "node:assert";
import { format, inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { call, load } from "./run.ts";

const outcomeOf = (job) => {
  try {
    job();
    return "passes";
  } catch (error) {
    return `${error.name} ${error.code}`;
  }
};

test.each([
  "assert(1); assert.ok([]); assert.ifError(null); assert.match('abc', /b/); assert.doesNotMatch('a', /b/)",
  "assert(0)",
  "assert.fail('no')",
  "assert.equal(1, '1'); assert.notStrictEqual(0, -0); assert.strictEqual(NaN, NaN)",
  "assert.equal(NaN, NaN)",
  "assert.notEqual(NaN, NaN)",
  "assert.deepEqual([NaN, { a: 1 }], [NaN, { a: '1' }])",
  "assert.notDeepEqual([NaN], [NaN])",
  "assert.strict.equal(1, '1')",
  "assert.strict.deepEqual([1], ['1'])",
  "assert.deepStrictEqual([1, { a: 2 }], [1, { a: 3 }])",
  "assert.deepStrictEqual(new Map([[1, new Set([2])]]), new Map([[1, new Set([2])]]))",
  "assert.deepStrictEqual(new Float64Array([1]), [1])",
  "assert.deepStrictEqual(new Float64Array([1, 2]), new Float64Array([1, 2]))",
  "assert.deepStrictEqual([0], [-0])",
  "assert.deepStrictEqual(new Date(1), new Date(2))",
  "assert.throws(() => { throw new RangeError('x'); }, RangeError); assert.throws(() => null.a, { name: 'TypeError' })",
  "assert.throws(() => {})",
  "assert.doesNotThrow(() => {})",
  "assert.ok(false, new RangeError('mine'))",
])("node:assert does as Node's does: %s", async (code) => {
  const { value } = await call(
    `import assert from "node:assert"; export const f = () => (${outcomeOf})(() => { ${code} });`,
  );
  expect(value).toBe(outcomeOf(() => new Function("assert", code)(assert)));
});

test("deep equality, format and inspect agree with Node's on any value", async () => {
  const program = await load(`import * as assert from "assert"; import util, { inspect } from "node:util";
    const outcomeOf = ${outcomeOf};
    export const f = (a, b) => [
      outcomeOf(() => assert.deepStrictEqual(a, b)), outcomeOf(() => assert.deepStrictEqual(a, structuredClone(a))),
      inspect(a), util.format("%s and %j", b, [1], a),
    ];`);
  const value = fc.anything({ maxDepth: 2, withMap: true, withSet: true, key: fc.constantFrom("a", "b", "c d") });
  const property = fc.asyncProperty(value, value, async (a, b) => {
    const { value } = await program.run((session) => session.call("f", [a, b]));
    expect(value).toEqual([
      outcomeOf(() => assert.deepStrictEqual(a, b)),
      "passes",
      inspect(a),
      format("%s and %j", b, [1], a),
    ]);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

test.each([
  "import { strict as assert, AssertionError } from 'node:assert'; export const f = () => (assert.equal(1, 1), AssertionError.length);",
  "import { equal } from 'node:assert/strict'; export const f = () => (equal(1, 1), 1);",
  "const { format } = require('util'); exports.f = () => Number(format('%d', 1));",
  "const { ok } = await import('node:assert'); export const f = () => (ok(1), 1);",
  "import fs, { readFileSync } from 'node:fs'; export const f = (path) => (path ? readFileSync(fs.realpathSync(path)) : 1);",
  "import * as os from 'os'; const { cpus } = os; export const f = (all) => (all ? cpus() : 1);",
  "import { EventEmitter } from 'node:events'; class A extends EventEmitter {} export const f = () => A.length + 1;",
  "import 'node:sqlite'; export * from 'node:path'; export { join } from 'node:path'; export const f = () => 1;",
  "import { promisify } from 'node:util'; import { PerformanceObserver } from 'perf_hooks'; export const f = (x) => (x ? [promisify, PerformanceObserver] : 1);",
])("importing from Node is harmless: %s", async (source) => {
  expect(await call(source)).toMatchObject({ value: 1, threw: false });
});

test("using one of Node's other modules throws at the student's line", async () => {
  const { value, location } = await call(
    "import fs from 'node:fs';\nexport const f = () =>\n  fs.promises.readFile('x');",
  );
  expect([value.message, location.line]).toEqual([
    expect.stringContaining('readFile from "node:fs" cannot be used'),
    3,
  ]);
});
