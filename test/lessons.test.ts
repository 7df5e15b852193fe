// Runs the ```ts blocks of every lesson against solutions/, and checks the results that they state.
//
// - A lesson's blocks run in order. Each sees the names of those before it, and may declare them again.
// - The exercise's own exports are in scope. Anything else comes from a one-line `import { … } from "…"`,
//   and a path to an exercise's file, such as "../train-all/train-all.ts", gives its solution.
// - A one-line expression or `const` states its result in a trailing comment: `sum([1, 2]); // → 3`.
//   A number with a decimal point is checked to the digits shown, and any other up to rounding error.
// - `// → throws` expects an error, and `// → throws "words"` one whose message holds those words.
// - Formulas, signatures and code that is not meant to run go in ```text blocks.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import course from "../grader/course.ts";
import { root } from "./run-grade.ts";
import { shipped } from "./shipped-course.ts";

const ids = course.units.flatMap((unit) => unit.exercises);
const read = (...path) => readFileSync(join(shipped, "exercises", ...path), "utf8").replaceAll("\r\n", "\n");
const AsyncFunction = (async () => {}).constructor;

const IMPORT = /^import (type )?\{(.*)\} from "(.*)";$/;
const STATED = /^\s*(?:(?:const|let) (.+?) = )?(.+); +\/\/ → (.+)$/;
const STRING_OR_NUMBER = /"[^"]*"|(?<![\w.])-?\d+(?:\.(\d+))?(?:e([-+]?\d+))?/g;

function load(id, specifier) {
  if (!specifier.startsWith(".")) return import(specifier);
  const name = basename(specifier, ".ts");
  return import(ids.includes(name) ? join(root, "solutions", `${name}.ts`) : join(shipped, "exercises", id, specifier));
}

const matcherFor = (stated) =>
  stated.replace(STRING_OR_NUMBER, (text, decimals, exponent) => {
    if (text.startsWith('"')) return text;
    return `expect.closeTo(${text}, ${decimals || exponent ? (decimals?.length ?? 0) - (exponent ?? 0) : 9})`;
  });

function runnable(line) {
  const [, typeOnly, names, specifier] = IMPORT.exec(line) ?? [];
  if (typeOnly) return "";
  if (specifier) return `const {${names.replace(/\btype \w+,?/g, "")}} = await load("${specifier}");`;
  if (!/\/\/ *→/.test(line)) return line;
  const [, declared, code, stated] = STATED.exec(line) ?? expect.unreachable(`Cannot read the result in: ${line}`);
  const label = JSON.stringify(line);
  if (stated.startsWith("throws")) return `expect(() => ${code}, ${label}).toThrow(${stated.slice("throws".length)});`;
  const assertion = `expect(${declared ?? code}, ${label}).toEqual(${matcherFor(stated)});`;
  return declared ? `${line}\n${assertion}` : assertion;
}

async function run(id, lesson) {
  const blocks = [...lesson.matchAll(/^```ts\n([\s\S]*?)^```$/gm)].map(([, code]) => code.split("\n").map(runnable));
  const nested = blocks.map((lines) => `{\n${lines.join("\n")}`).join("") + "}".repeat(blocks.length);
  // A solution that is a file of tests exports nothing, and cannot be loaded inside a test.
  const exported = /from "vitest"/.test(read(`../solutions/${id}.ts`)) ? {} : await load(id, `./${id}.ts`);
  const scope = { ...exported, expect, load: (specifier) => load(id, specifier) };
  await new AsyncFunction(...Object.keys(scope), transformSync(nested, { loader: "ts" }).code)(...Object.values(scope));
}

describe.each(ids)("the lesson of %s", (id) => {
  test("states true results", () => run(id, read(id, "README.md")));
});

test.each([
  "dotProduct([1], [2]); // → 3",
  "const third = 1 / 3; // → 0.334",
  "[1.2, 2]; // → [1, 2]",
  "2e-17; // → 1.0e-17",
  "1; // → throws",
  "1 // → 1",
])("the false or unreadable claim `%s` is caught", async (line) => {
  await expect(run("matmul", `\`\`\`ts\n${line}\n\`\`\``)).rejects.toThrow();
});
