// Adds to dist/ what a copy of the engine needs to stand in a handout or a new course, as `@vecgrade/harness`.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const { dependencies, devDependencies, license } = JSON.parse(readFileSync("../../package.json", "utf8"));
const pick = (ranges, ...names) => Object.fromEntries(names.map((name) => [name, ranges[name]]));
const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

function manifest(version, types, needs) {
  return {
    name: "@vecgrade/harness",
    version,
    private: true,
    license,
    type: "module",
    bin: { grade: "bin/grade.js" },
    exports: {
      ".": { types: `${types}/index.d.ts` },
      "./vitest": { types: `${types}/vitest.d.ts`, default: "./dist/vitest.mjs" },
    },
    dependencies: needs,
  };
}

export function packageEngine(version) {
  const tsc = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json"], { stdio: "inherit" });
  // Vitest leaves an .mjs file to Node, where it would compile a .js file again on every run.
  for (const dist of ["dist", "dist/student/dist"])
    writeFileSync(`${dist}/vitest.mjs`, 'export * from "./vitest.js";\n');

  cpSync("bin", "dist/student/bin", { recursive: true });
  cpSync("../../LICENSE", "dist/student/LICENSE");
  cpSync("../authoring/templates", "dist/templates", { recursive: true });
  writeJson("dist/student/package.json", manifest(version, "./types", pick(dependencies, "esbuild", "ts-morph")));
  writeJson("dist/staff-package.json", manifest(version, "./dist/student/types", dependencies));
  writeJson("dist/dev-dependencies.json", { ...pick(devDependencies, "@types/node"), ...pick(dependencies, "vitest") });
}
