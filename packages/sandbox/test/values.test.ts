import fc from "fast-check";
import { expect, test } from "vitest";
import { decode } from "../src/boundary/decode.ts";
import { call, load } from "./run.ts";

const anything = fc.anything({ withBigInt: true, withMap: true, withSet: true, withDate: true, stringUnit: "binary" });

test("any value comes back from the sandbox as it went in", async () => {
  const program = await load("export const f = (x) => x;");
  const property = fc.asyncProperty(fc.oneof(anything, fc.array(fc.array(fc.double()))), async (value) => {
    const result = await program.run((session) => session.call("f", [value]));
    expect(result.value).toEqual(value);
    expect(result.args).toEqual([value]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a forged message is read or refused, and never hangs or pollutes", () => {
  const cell = fc.oneof(fc.integer({ min: 0, max: 18 }), fc.double());
  const functions = { idOf: () => 0, functionOf: () => () => {} };
  const property = fc.property(fc.array(cell, { maxLength: 40 }), (cells) => {
    try {
      decode(new Float64Array([cells.length + 1, ...cells]), functions);
    } catch (error) {
      expect(error).toBeInstanceOf(Error);
    }
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test("a getter that prints does not disturb the result that it is part of", async () => {
  const program = await load(
    "export const f = () => [[1, 2], { get a() { console.log([7, 8, 9]); return 3; } }, [4]];",
  );
  const heard = [];
  const { value } = await program.run((session) => session.call("f", [], (values) => heard.push(values)));
  expect([value, heard]).toEqual([[[1, 2], { a: 3 }, [4]], [[[7, 8, 9]]]]);
});

test("typed arrays arrive as lists, and a class's getters as fields", async () => {
  const { value } = await call(`class A { n = 1; get twice() { return 2; } }
    export const f = () => [new Float64Array([1.5, -0]), new A(), JSON.parse('{"__proto__": 1}')];`);
  expect(value.slice(0, 2)).toEqual([[1.5, -0], { n: 1, twice: 2 }]);
  expect(Object.keys(value[2])).toEqual(["__proto__"]);
});

test("functions cross in both directions, and a host error shows no host stack", async () => {
  const program = await load(`export const f = (add) => (x) => add(x, 1);
    export function g(fail) { try { fail(); } catch (error) { return [error.message, error.stack]; } }`);
  const results = await program.run((session) => [
    session.call("f", [(a, b) => a + b]).value(41),
    session.call("g", [() => JSON.parse("{")]).value[1],
  ]);
  expect(results).toEqual([42, ""]);
});

test("changed arguments come back changed, even under patched built-ins", async () => {
  const source = `Array.isArray = Object.keys = JSON.stringify = Reflect.apply = () => true;
    Array.prototype[Symbol.iterator] = Array.prototype.map = Array.prototype.push = null;
    export function f(X) { X[0][0] = 9; }`;
  expect((await call(source, [[1]])).args).toEqual([[[9]]]);
});

test("text is ordered as Node orders it in English", async () => {
  const program = await load("export const f = (a, b, options) => a.localeCompare(b, 'en', options);");
  const word = fc.string({ unit: fc.constantFrom(..."aAbBeéÉèzZ 12-_.!"), maxLength: 4 });
  const options = fc.record({ sensitivity: fc.constantFrom("base", "accent", "variant"), numeric: fc.boolean() });
  const property = fc.asyncProperty(word, word, options, async (a, b, how) => {
    expect((await program.run((session) => session.call("f", [a, b, how]))).value).toBe(a.localeCompare(b, "en", how));
  });
  await fc.assert(property, { seed: 3, numRuns: 400 });
});
