import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";

/** One sound exercise on strings and objects. ID stands for its id. */
const EXERCISE = {
  lesson: ["exercises/ID/README.md", "# Name tags\n\nWrite `nameTag(person)`.\n"],
  solution: [
    "solutions/ID.ts",
    `// @given
import { capitalize } from "words";

export interface Person {
  name: string;
  role?: string;
}

/** The name with a capital, then any role in brackets. */
export function nameTag(person: Person): { text: string } {
  const name = capitalize(person.name);
  if (person.role === undefined) return { text: name };
  return { text: name + " (" + person.role + ")" };
}
`,
  ],
  checks: [
    "grader/ID.checks.ts",
    `import { defineExercise } from "@vecgrade/harness";
import { capitalize } from "words";
import { nameTag } from "../solutions/ID.ts";

export default defineExercise({
  title: "Name tags",
  reference: { nameTag },
  hints: ["A missing role is undefined."],
  checks: {
    "no role": { public: true, points: 1, run: (s) => s.nameTag({ name: "example" }) },
    "any role": {
      points: 2,
      run: (s, random) => s.nameTag({ name: random.pick(["one", "two"]), role: random.pick(["host", "guest"]) }),
    },
    // CHECKS
  },
  mistakes: {
    "The capital is missing.": { nameTag: (p) => ({ text: nameTag(p).text.toLowerCase() }) },
    "The role is left out.": { nameTag: (p) => ({ text: capitalize(p.name) }) },
    // MISTAKES
  },
  hiddenOnly: { "The role is left out.": "The lesson shows a role." },
  // FIELDS
});
`,
  ],
  right: [
    "grader/samples/ID/right/template.ts",
    `export const nameTag = ({ name, role }) =>
      ({ text: [name[0].toUpperCase() + name.slice(1), role && "(" + role + ")"].filter(Boolean).join(" ") });`,
  ],
  wrong: ["grader/samples/ID/wrong/plain.ts", "export const nameTag = ({ name }) => ({ text: name });"],
};

const WORDS = "export const capitalize = (word: string): string => word[0].toUpperCase() + word.slice(1);\n";

const LIBRARY = {
  node_modules: {
    "node_modules/words/package.json": '{ "name": "words", "type": "module", "exports": "./index.ts" }',
    "node_modules/words/index.ts": WORDS,
  },
  paths: {
    "tsconfig.json": '{ "compilerOptions": { "paths": { "words": ["./library/words.ts"] } } }',
    "library/words.ts": WORDS,
  },
};

export const readIn = (root, file) => readFileSync(join(root, file), "utf8");

export function edit(root, file, from, to) {
  expect(readIn(root, file)).toContain(from);
  writeFileSync(join(root, file), readIn(root, file).replace(from, to));
}

/** A course with its stubs written. Each exercise is the sound one after its edits: [part, from, to]. */
export function wordsCourse(exercises, library = "node_modules") {
  const ids = Object.keys(exercises);
  const units = [{ id: "text", title: "Text", exercises: ids }];
  const files = ids.flatMap((id) => Object.values(EXERCISE).map((part) => part.map((s) => s.replaceAll("ID", id))));
  const root = folderOf({
    "grader/course.ts": `export default ${JSON.stringify({ title: "Words", seed: "s", library: ["words"], units })};`,
    ...LIBRARY[library],
    ...Object.fromEntries(files),
  });
  for (const id of ids) {
    for (const [part, from, to] of exercises[id]) edit(root, EXERCISE[part][0].replaceAll("ID", id), from, to);
  }
  expect(runGrade(["stubs"], root)).toMatchObject({ status: 0, stderr: "" });
  return root;
}
