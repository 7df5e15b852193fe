import fc from "fast-check";
import { expect, test } from "vitest";
import { answerLanguage, isSource } from "../../src/submission/names.ts";

const seeded = { seed: 6, numRuns: 500 };
const id = fc.stringMatching(/^[a-z]{2,8}(-[a-z]{2,8}){0,2}$/);
const folder = fc.constantFrom("", "a/", "Übung 1/é/", "x.ts/");
const copy = fc.oneof(
  fc.constantFrom(" copy", " - Copy", "_copy"),
  fc.nat(99).chain((n) => fc.constantFrom(` (${n})`, `(${n})`, `-${n}`, ` ${n}`, `_${n}`)),
  fc.uuid().map((uuid) => `-${uuid}`),
);
const copies = fc.array(copy, { maxLength: 3 }).map((marks) => marks.join(""));
const language = fc.constantFrom("ts", "js");

test("an answer keeps its exercise through copy marks, letter case and a second extension", () => {
  const second = fc.constantFrom("", ".txt", ".ts", "-1.txt", " (2).txt");
  const named = fc
    .tuple(id, folder, copies, language, second)
    .chain(([id, folder, copies, language, second]) =>
      fc.mixedCase(fc.constant(`${folder}${id}${copies}.${language}${second}`)).map((path) => [path, id, language]),
    );
  fc.assert(
    fc.property(named, ([path, id, language]) => isSource(path) && answerLanguage(path, id) === language),
    seeded,
  );
});

test("tests, type declarations and backups are never answers", () => {
  const role = fc.constantFrom(".test", ".spec", ".d", ".backup", "-old", "-test", ".demo");
  fc.assert(
    fc.property(id, copies, role, copies, language, (id, before, role, after, language) => {
      return answerLanguage(`${id}${before}${role}${after}.${language}`, id) === undefined;
    }),
    seeded,
  );
});

test("no exercise takes the file of one whose id holds its own", () => {
  const word = fc.stringMatching(/^[d-z][a-z]{1,6}$/);
  fc.assert(
    fc.property(id, word, copies, (id, word, copies) =>
      [`${id}-${word}`, `${word}-${id}`, `${id}/demo`].every((stem) => !answerLanguage(`${stem}${copies}.ts`, id)),
    ),
    seeded,
  );
});

test.each(["foldBias.ts", "fold_bias.ts", "Copy of fold-bias.ts", "fold-bias.mts"])("%s is an answer", (name) => {
  expect(answerLanguage(name, "fold-bias")).toBe("ts");
});

test.each(["fold-bias.txt", "fold-bias.ts.bak", "fold-bias.js.map", "fold-bias.ts~"])("%s is not", (name) => {
  expect(answerLanguage(name, "fold-bias")).toBeUndefined();
});
