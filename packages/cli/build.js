// Bundles the engine, since loading hundreds of small modules would take longer than grading does.
// It is one set of CommonJS chunks, because V8 can keep the compiled code of a script (see src/launch.ts).
// dist/manifest.json says which files make the students' copy of the engine, and which the staff's.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const pick = (ranges, ...names) => Object.fromEntries(names.map((name) => [name, ranges[name]]));
const project = readJson("../../package.json");

const STUDENT_ENTRIES = {
  launch: "src/launch.ts",
  "student-main": "src/student-main.ts",
  "watch-process": "src/watch/watch-process.ts",
  "advice-process": "src/advice/advice-process.ts",
  "demo-process": "src/demo/demo-process.ts",
  "public-tests": "@vecgrade/harness/vitest",
};
const STAFF_ENTRIES = {
  "staff-main": "src/staff-main.ts",
  "grading-process": "@vecgrade/classroom/grading-process",
  "review-process": "@vecgrade/classroom/review-process",
};

/** Commander loads this for commands that are programs of their own. We have none, and every run would pay for it. */
const noSpawningInCommander = {
  name: "no-spawning-in-commander",
  transform: {
    filter: { id: /commander.lib.command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", "undefined"),
  },
};

async function bundle(input, define) {
  const { output } = await build({
    input,
    platform: "node",
    plugins: [noSpawningInCommander],
    // Too large to bundle, or native, so npm installs them.
    external: Object.keys(project.dependencies),
    treeshake: { moduleSideEffects: "no-external" },
    resolve: {
      mainFields: ["module", "main"],
      // Sucrase's modules are half the size of its CommonJS, but only a bundler can load them.
      alias: { "sucrase/dist": realpathSync("../sandbox/node_modules/sucrase/dist/esm") },
    },
    transform: { target: "node20.19", define },
    write: false,
    output: {
      format: "cjs",
      strict: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      comments: { legal: true, annotation: false, jsdoc: false },
      // One other character in a file would double the time that it takes to read.
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: true, asciiOnly: true } },
    },
  });
  return output;
}

/** Changes exactly when the code that decides a grade does. */
async function engineId() {
  const hash = createHash("sha256");
  for (const { code } of await bundle("@vecgrade/harness")) hash.update(code);
  for (const file of filesIn("../sandbox/dist")) hash.update(readFileSync(`../sandbox/dist/${file}`));
  return hash.digest("hex").slice(0, 16);
}

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll("\\", "/")).sort();
}

/** The entries' chunks, and every chunk that they can load. */
function reachedFrom(entries, chunks) {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const reached = new Set(Object.keys(entries).map((name) => `${name}.cjs`));
  for (const file of reached) {
    const { imports, dynamicImports } = byName.get(file);
    for (const other of [...imports, ...dynamicImports]) if (byName.has(other)) reached.add(other);
  }
  return [...reached].sort();
}

/** What makes a copy of the engine the package `@vecgrade/harness`. Returns each file's name in dist/ by its place. */
function writePackage(audience, types, dependencies) {
  const manifest = {
    name: "@vecgrade/harness",
    version: project.version,
    private: true,
    license: project.license,
    type: "module",
    bin: { grade: "bin/grade.js" },
    exports: {
      ".": { types: `${types}/index.d.ts` },
      "./vitest": { types: `${types}/vitest.d.ts`, default: "./dist/vitest.mjs" },
    },
    dependencies,
  };
  const bin = `#!/usr/bin/env node\nrequire("../dist/launch.cjs").load("${audience}-main.cjs");\n`;
  writeFileSync(`dist/${audience}-package.json`, json(manifest));
  writeFileSync(`dist/${audience}-bin.cjs`, bin);
  return {
    "package.json": `${audience}-package.json`,
    "bin/grade.js": `${audience}-bin.cjs`,
    "bin/package.json": "bin-package.json",
    LICENSE: "LICENSE",
  };
}

await rm("dist", { recursive: true, force: true });
await cp("../sandbox/dist", "dist", { recursive: true });
await cp("../authoring/templates", "dist/templates", { recursive: true });
await cp("../../LICENSE", "dist/LICENSE");
await cp("bin/package.json", "dist/bin-package.json");

const tsc = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));
execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json"], { stdio: "inherit" });

const define = { VECGRADE_ENGINE: JSON.stringify(await engineId()) };
const chunks = await bundle({ ...STUDENT_ENTRIES, ...STAFF_ENTRIES }, define);
for (const { fileName, code } of chunks) writeFileSync(`dist/${fileName}`, code);

// The review page runs in a browser. Only the staff's copy has it.
const reviewPage = fileURLToPath(import.meta.resolve("@vecgrade/classroom/review-page"));
await build({ input: reviewPage, output: { file: "dist/review/page.js", minify: true, comments: { legal: true } } });
await cp(join(reviewPage, "../style.css"), "dist/review/style.css");

// Vitest cannot be required, so a module imports it for the chunks. Vitest leaves an .mjs file to Node.
writeFileSync(
  "dist/vitest.mjs",
  `import * as vitest from "vitest";
import { load } from "./launch.cjs";
export const { openExercise } = load("public-tests.cjs", { vitest });\n`,
);

const placed = (folder, files) => Object.fromEntries(files.map((file) => [folder + file, file]));
const { dependencies, devDependencies } = project;
// Staff's editors need zod for the types of the authoring API.
const forTypes = pick(readJson("../harness/package.json").dependencies, "zod");
const types = filesIn("dist/types").map((file) => `types/${file}`);
const student = {
  ...writePackage("student", "./types", pick(dependencies, "esbuild", "ts-morph")),
  ...placed("dist/", [...reachedFrom(STUDENT_ENTRIES, chunks), ...filesIn("../sandbox/dist"), "vitest.mjs"]),
  ...placed("", types),
};
const staff = {
  ...writePackage("staff", "./dist/types", { ...dependencies, ...forTypes }),
  ...placed("dist/", [...filesIn("dist"), "manifest.json"]),
};
const besideEngine = { ...pick(devDependencies, "@types/node"), ...pick(dependencies, "vitest") };
writeFileSync("dist/manifest.json", json({ student, staff, engines: project.engines, devDependencies: besideEngine }));
