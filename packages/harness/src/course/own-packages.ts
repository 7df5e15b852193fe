import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";

function dependenciesOf(root: string): Record<string, string> {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(join(root, "package.json")))).dependencies ?? {};
  } catch {
    // A course needs no manifest, and esbuild reports a damaged one.
    return {};
  }
}

/**
 * Points a course's links at its own packages. An absolute link, the only kind that npm makes on Windows, leads
 * nowhere once the course is moved, and in a copy it leads to the original.
 */
export function relinkOwnPackages(root: string): void {
  for (const [name, range] of Object.entries(dependenciesOf(root))) {
    const link = join(root, "node_modules", name);
    if (!/^file:/.test(range) || !lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const [found, wanted] = [readlinkSync(link), resolve(root, range.slice("file:".length))];
    if (!isAbsolute(found) || resolve(found) === wanted || !existsSync(join(wanted, "package.json"))) continue;
    rmSync(link);
    symlinkSync(relative(realpathSync(dirname(link)), realpathSync(wanted)), link, "junction");
  }
}
