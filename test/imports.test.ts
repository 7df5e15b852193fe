import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { read, root } from "./run-grade.ts";

const BELOW_REPORTS = ["reports", "harness", "sandbox"];

/** What each folder may import. The engine never imports the course or its mathematics. */
const ARROWS = {
  "packages/cli/src": ["authoring", "classroom", ...BELOW_REPORTS],
  "packages/authoring/src": BELOW_REPORTS,
  "packages/classroom/src": BELOW_REPORTS,
  "packages/reports/src": ["harness"],
  "packages/harness/src": ["sandbox"],
  "packages/sandbox/src": [],
  "packages/regression/src": ["linalg"],
  "packages/linalg/src": [],
  grader: ["harness", "regression", "linalg", "solutions", "exercises"],
  solutions: ["linalg", "exercises"],
};

/** The package or top-level folder that an import lands in, if it is one of ours. */
function targetOf(file, specifier) {
  if (!specifier.startsWith(".")) return /^@vecgrade\/([^/]+)/.exec(specifier)?.[1];
  const [top, name] = join(file, "..", specifier).split(/[\\/]/);
  return top === "packages" ? name : top;
}

test.each(Object.entries(ARROWS))("%s imports only what lies below it", (folder, allowed) => {
  const own = targetOf(`${folder}/x`, ".");
  const files = readdirSync(join(root, folder), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const strays = files.flatMap((name) => {
    const file = `${folder}/${name}`;
    // Template strings hold the text of files that we write, not imports of our own.
    const code = read(file).replace(/`(?:\\[\s\S]|[^\\`])*`/g, "");
    return [...code.matchAll(/(?:\bfrom |\bimport\(?\s*)"([^"]+)"/g)]
      .map(([, specifier]) => targetOf(file, specifier))
      .filter((target) => target && target !== own && !allowed.includes(target))
      .map((target) => `${file} imports ${target}`);
  });
  expect(files.length).toBeGreaterThan(0);
  expect(strays).toEqual([]);
});
