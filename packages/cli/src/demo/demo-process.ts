import "./built-ins.ts";
import { pathToFileURL } from "node:url";
import { type Mishap, mishapText } from "@vecgrade/reports/demo";
import type { Style } from "@vecgrade/reports/terminal";
import { EXIT } from "../exit-code.ts";
import { blame } from "./blame.ts";
import { stageOf } from "./stage.ts";

export interface DemoRun {
  root: string;
  id: string;
  bundle: string;
  style: Style;
}

const { root, id, bundle, style }: DemoRun = JSON.parse(process.argv[2]);

function fail(mishap: Mishap): void {
  process.exitCode = EXIT.failed;
  process.stderr.write(mishapText(mishap, id, style));
}

// Deep enough to get from inside the library back to the student's line.
Error.stackTraceLimit = 50;
process.on("uncaughtException", (error) => {
  fail(blame(error, root));
  process.exit();
});

try {
  let refuted = false;
  const { default: demo } = await import(pathToFileURL(bundle).href);
  await demo(
    stageOf(style, () => {
      refuted = true;
    }),
  );
  if (refuted) fail({ kind: "refuted" });
} catch (error) {
  fail(blame(error, root));
}
