import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Course } from "@vecgrade/harness";
import { folderOf, root } from "../../../test/run-grade.ts";
import { pathFrom } from "../src/files.ts";
import { writeHandout } from "../src/handout/handout.ts";
import { Engine } from "../src/shipping/engine.ts";
import { stubChanges, writeStubs } from "../src/stubs/stubs.ts";

const engine = new Engine(join(root, "packages/cli/dist"));

export const SOLUTION = `import { words } from "@school/text";

export function initials(name: string): string {
  const MARK_IN_SOLUTION = words(name).map((word) => word[0].toUpperCase());
  return MARK_IN_SOLUTION.join("");
}
`;

export const checksFile = ({ top = "", shown = "", fields = "", reference = "{ initials }" } = {}) => `
import { defineExercise } from "@vecgrade/harness";
import { initials } from "../reference/initials.ts";
import { hiddenName, publicName } from "./support/names.ts";
${top}
export default defineExercise({
  title: "Initials",
  reference: ${reference},
  hints: ["Split it into words."],
  checks: {
    // MARK_IN_COMMENT
    "two words": { public: true, points: 1, run: (s: { initials: typeof initials }) => s.initials(publicName) },
    "a long name": { points: 3, run: (s) => s.initials(hiddenName + " MARK_IN_HIDDEN_CHECK") },
    ${shown}
  },
  mistakes: {
    "Use capitals.": { initials: (MARK_IN_MISTAKE) => initials(MARK_IN_MISTAKE).toLowerCase() },
    "MARK_IN_SENTENCE of a mistake that only hidden checks catch.": { initials: (name) => initials(name.replaceAll("_", " ")) },
  },
  ${fields}
});`;

/** A course on strings with a library of its own. Everything staff-only in it holds "MARK_IN". */
export async function courseWith(files = {}) {
  const folder = folderOf({
    "grader/course.ts": `export default {
      title: "Names", seed: "MARK_IN_SEED 4711", library: ["@school/text"],
      units: [{ id: "early", title: "Early", exercises: ["initials"] }, { id: "late", title: "Late", exercises: ["shout"] }],
    };`,
    "package.json": '{ "dependencies": { "@school/text": "file:text" } }',
    "text/package.json":
      '{ "name": "@school/text", "type": "module", "exports": { ".": "./words.ts", "./key": "./key.ts" } }',
    "text/words.ts": 'export const words = (text: string): string[] => text.split(" ");\n',
    "text/key.ts": "export const MARK_IN_UNUSED_LIBRARY_FILE = 1;\n",
    "reference/initials.ts": `export function initials(MARK_IN_REFERENCE: string): string {
      return MARK_IN_REFERENCE.replace(/(\\S)\\S*\\s*/g, "$1").toUpperCase();
    }`,
    "grader/support/names.ts": 'export const publicName = "made up", hiddenName = "a b MARK_IN_SUPPORT";',
    "grader/samples/initials/right/plain.ts": SOLUTION,
    "grader/initials.checks.ts": checksFile(),
    "solutions/initials.ts": SOLUTION,
    "exercises/initials/README.md": "# Initials\n",
    "exercises/initials/notes.ts": "// MARK_IN_STRAY_FILE\n",
    "grader/shout.checks.ts": `import { shout } from "../solutions/shout.ts";
      export default { title: "Shout", hints: [], reference: { shout }, checks: {
        loud: { public: true, points: 1, run: (s) => s.shout("a") },
        "no loops": { public: true, points: 1, forbid: "loops", needs: "loud" },
      } };`,
    "solutions/shout.ts": "export function shout(text: string): string {\n  return text.toUpperCase();\n}\n",
    "exercises/shout/README.md": "# Shout\n",
    ...files,
  });
  const course = await Course.load(folder);
  writeStubs(course, (await Promise.all(course.ids.map((id) => stubChanges(course, id)))).flat());
  return course;
}

export async function handOut(course, folder = folderOf({}), ids = course.ids) {
  return { folder, ...(await writeHandout(await Course.load(course.root), ids, folder, engine)) };
}

/** The text of every file in a folder, dot files included. */
export function textsIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [pathFrom(folder, path), readFileSync(path, "latin1")]));
}
