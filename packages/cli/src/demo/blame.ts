import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { type Location, unwrittenName } from "@vecgrade/harness";
import type { Mishap } from "@vecgrade/reports/demo";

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
export function blame(thrown: unknown, root: string): Mishap {
  if (!(thrown instanceof Error)) return { kind: "threw", message: `${inspect(thrown)} was thrown.` };
  const location = framesOf(thrown.stack ?? "", root).find((frame) => !isDemoCode(frame));
  const name = unwrittenName(thrown.message);
  if (name && location) return { kind: "unwritten", name, location };
  return { kind: "threw", message: `${thrown.name}: ${thrown.message}`, location };
}
