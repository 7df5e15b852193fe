// Runs a bundled demo or scratch file, and explains how it failed.
//
// First come the built-ins that the sandbox has and Node 20 lacks, so that a passing answer runs here too.
// These are picked one by one, since the whole of core-js replaces array methods with slower ones.
import "core-js/es/array/from-async.js";
import "core-js/es/iterator/index.js";
import "core-js/es/map/group-by.js";
import "core-js/es/math/sum-precise.js";
import "core-js/es/object/group-by.js";
import "core-js/es/promise/try.js";
import "core-js/es/promise/with-resolvers.js";
import "core-js/es/set/index.js";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { type Location, unwrittenName } from "@vecgrade/harness";
import { type DemoFailure, demoFailureText, type Runnable } from "@vecgrade/reports/demo";
import type { Style } from "@vecgrade/reports/terminal";
import { EXIT } from "../context.ts";
import { promptOf, stageOf } from "./stage.ts";

/** The places under exercises/ that a stack names, innermost first. Node gives them as paths or as URLs. */
function framesOf(stack: string, root: string): Location[] {
  const folder = join(root, "exercises") + sep;
  return stack.split("\n").flatMap((frame) => {
    const [, inPath] = frame.split(folder);
    const [, inUrl] = frame.split(pathToFileURL(folder).href);
    const [, file, line, column] =
      /^(.+):(\d+):(\d+)\)?$/.exec(inUrl ? decodeURIComponent(inUrl) : (inPath ?? "")) ?? [];
    return file ? { file: `exercises/${file.replaceAll(sep, "/")}`, line: Number(line), column: Number(column) } : [];
  });
}

const isDemoCode = ({ file }: Location): boolean => /\/demo(?:\.ts$|-support\/)/.test(file);

/** What a demo threw, traced to the student's own line where there is one. */
function blame(thrown: unknown, root: string): DemoFailure {
  if (!(thrown instanceof Error)) return { kind: "threw", message: `${inspect(thrown)} was thrown.` };
  const location = framesOf(thrown.stack ?? "", root).find((frame) => !isDemoCode(frame));
  const name = unwrittenName(thrown.message);
  if (name && location) return { kind: "unwritten", name, location };
  return { kind: "threw", message: `${thrown.name}: ${thrown.message}`, location };
}

export interface DemoRun {
  root: string;
  run: Runnable;
  bundle: string;
  style: Style;
  args: string[];
}

const { root, run, bundle, style, args }: DemoRun = JSON.parse(process.argv[2]);

function fail(failure: DemoFailure): void {
  process.exitCode = EXIT.failed;
  process.stderr.write(demoFailureText(failure, run, style));
}

// Deep enough to get from inside the library back to the student's line.
Error.stackTraceLimit = 50;
process.on("uncaughtException", (error) => {
  fail(blame(error, root));
  process.exit();
});

/** The bundler would turn a plain `import()` into `require`, which cannot load a demo that uses `await`. */
const importModule = new Function("url", "return import(url)");

async function runBundle(): Promise<void> {
  let refuted = false;
  if (run.kind === "scratch")
    Object.assign(globalThis, { $scratch: promptOf(style, (error) => fail(blame(error, root))) });
  const { default: demo } = await importModule(pathToFileURL(bundle).href);
  if (run.kind === "scratch") return;
  await demo(
    stageOf(style, args, () => {
      refuted = true;
    }),
  );
  if (refuted) fail({ kind: "refuted" });
}

// Node exits quietly if the demo waits for a promise that nothing will settle.
const failUnfinished = (): void => process.exit(EXIT.failed);
process.once("beforeExit", failUnfinished);
runBundle()
  .catch((error) => fail(blame(error, root)))
  .finally(() => process.off("beforeExit", failUnfinished));
