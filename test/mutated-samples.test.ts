import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Course, gradeExercise } from "@vecgrade/harness";
import { exerciseReportSchema } from "@vecgrade/harness/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { read, root } from "./run-grade.ts";

/** CI raises this to a few thousand in all. */
const MUTANTS_PER_EXERCISE = Number(process.env.VECGRADE_MUTANTS ?? 12);
const TOKEN = /\/\/.*|"[^"\n]*"|[\p{L}\d_$]+|=>|[=!<>]=+|\+\+|--|\.\.\.|\S/gu;
const STRANGERS = [
  "NaN",
  "null",
  "undefined",
  "[]",
  "{}",
  "0",
  "-1",
  "1e308",
  "''",
  "async",
  "throw",
  "this",
  "Symbol()",
];

const course = await Course.load(root);

/** Deletes, doubles or replaces one token. Most are replaced by one of their own sort, so that the file still parses. */
function mutate(source, place, choice, how) {
  const tokens = [...source.matchAll(TOKEN)].filter(([text]) => !text.startsWith("//"));
  const { 0: token, index } = tokens[place % tokens.length];
  const isWord = (text) => /^[\p{L}\d]/u.test(text);
  const sameSort = isWord(token) ? tokens.map(([text]) => text).filter(isWord) : ["+", "-", "*", "/", "<", ",", "="];
  const pool = [[""], [`${token} ${token}`], STRANGERS, STRANGERS, sameSort, sameSort][how];
  return source.slice(0, index) + pool[choice % pool.length] + source.slice(index + token.length);
}

test.each(course.ids)("every mutant of a sample of %s gets a valid report", { timeout: 900_000 }, async (id) => {
  const folder = `grader/samples/${id}`;
  const samples = readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .sort()
    .map((file) => read(`${folder}/${file}`));
  const mutant = fc
    .tuple(fc.constantFrom(...samples), fc.nat(1e6), fc.nat(1e6), fc.nat(5))
    .map((draw) => mutate(...draw));
  const property = fc.asyncProperty(fc.noBias(mutant), async (source) => {
    const report = await gradeExercise(course, id, { files: { [`${id}.ts`]: source }, unreadable: {} });
    expect(exerciseReportSchema.parse(JSON.parse(JSON.stringify(report))).status, report.message).not.toBe(
      "grader-error",
    );
  });
  await fc.assert(property, { seed: 4, numRuns: MUTANTS_PER_EXERCISE, endOnFailure: true });
});
