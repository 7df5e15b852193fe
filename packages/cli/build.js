// Bundles the engine, since loading hundreds of small modules would take longer than grading does.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { build, buildSync } from "esbuild";
import { packageEngine } from "./package-engine.js";
import { buildSetAside, setAside } from "./set-aside.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const common = { bundle: true, platform: "node", format: "esm", target: "node20.19", logLevel: "warning" };

// Too large to bundle, or native, so npm installs them. Each is loaded only by the commands that need it.
const external = Object.keys(JSON.parse(readFileSync("../../package.json", "utf8")).dependencies);

/** Changes exactly when the code that decides a grade does. */
function engineId() {
  const { outputFiles } = buildSync({
    ...common,
    entryPoints: ["@vecgrade/harness"],
    external,
    minifyWhitespace: true,
    write: false,
  });
  const hash = createHash("sha256").update(outputFiles[0].contents);
  for (const file of readdirSync("../sandbox/dist").sort()) hash.update(readFileSync(`../sandbox/dist/${file}`));
  return hash.digest("hex").slice(0, 16);
}

/** One other character, in a regular expression, would double the time that it takes to read the file. */
function keepAscii(file) {
  const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

function bundle(outdir, { forStaff, id }) {
  cpSync("../sandbox/dist", outdir, { recursive: true });
  const engine = {
    ...common,
    outdir,
    splitting: true,
    external,
    mainFields: ["module", "main"],
    // Sucrase's modules are half the size of its CommonJS, but only a bundler can load them.
    alias: { "sucrase/dist": realpathSync("../sandbox/node_modules/sucrase/dist/esm") },
    minifyWhitespace: true,
    define: {
      VECGRADE_ENGINE: JSON.stringify(id),
      VECGRADE_VERSION: JSON.stringify(manifest.version),
      VECGRADE_STAFF: JSON.stringify(forStaff),
    },
    // Bundled CommonJS libraries still call require for Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  };

  // The command itself is one script, because V8 can keep the compiled code of a script (see launch.ts).
  const script = {
    ...engine,
    format: "cjs",
    splitting: false,
    plugins: [setAside],
    outExtension: { ".js": ".cjs" },
    supported: { "dynamic-import": false },
    define: { ...engine.define, "import.meta.url": "BUNDLE_URL", "import.meta.dirname": "BUNDLE_FOLDER" },
    banner: {
      js: `"use strict";
const BUNDLE_URL = require("node:url").pathToFileURL(__filename).href;
const BUNDLE_FOLDER = require("node:path").dirname(__filename);`,
    },
  };

  const vitest = { in: "@vecgrade/harness/vitest", out: "vitest" };
  const threads = ["src/watch/grading-worker.ts", "src/advice/advice-worker.ts", "src/demo/demo-process.ts"];
  const forClasses = ["@vecgrade/classroom/grading-process"];
  return Promise.all([
    build({ ...script, entryPoints: { grade: "src/main.ts" } }).then(() => keepAscii(`${outdir}/grade.cjs`)),
    ...buildSetAside(script, forStaff),
    build({ ...script, entryPoints: { launch: "src/start/launch.ts" }, banner: {} }),
    build({ ...engine, entryPoints: [vitest, ...threads, ...(forStaff ? forClasses : [])], entryNames: "[name]" }),
  ]);
}

rmSync("dist", { recursive: true, force: true });
const id = engineId();
await Promise.all([bundle("dist", { forStaff: true, id }), bundle("dist/student/dist", { forStaff: false, id })]);
packageEngine(manifest.version);
