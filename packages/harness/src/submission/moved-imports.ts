import { posix } from "node:path";
import { folderOf, nameOf, originalStem } from "./names.ts";
import type { Submission } from "./submission.ts";

const RELATIVE_IMPORT = /(\b(?:from|import|(?:import|require)\s*\()\s*["'])(\.\.?\/[^"'\n]+)/g;
/** A file that is still in an exercise's folder has not been moved. */
const IN_PLACE = /(?:^|\/)exercises\/[^/]+\//;
const ANOTHER_EXERCISE = /^\.\.\/([^/]+)\/\1$/;

export const withoutExtension = (path: string): string => path.replace(/\.[cm]?[jt]s$/, "");

/** Files by their original name, both alone and after `./` and their folder. */
function byName(paths: string[]): Map<string, string[]> {
  const named = new Map<string, string[]>();
  for (const path of paths) {
    const stem = originalStem(path);
    for (const key of [stem, `./${folderOf(path)}${stem}`]) if (!named.get(key)?.push(path)) named.set(key, [path]);
  }
  return named;
}

/**
 * Uploading flattens folders and renames copies, which breaks imports that worked at home. Each import that leads
 * nowhere is pointed at the one file of its name beside the importer, or, for another exercise's file, anywhere.
 */
export function repairImports({ files, unreadable }: Submission): void {
  const paths = [...Object.keys(files), ...Object.keys(unreadable)];
  const present = new Set(paths.map(withoutExtension));
  let named: Map<string, string[]> | undefined;

  function repaired(importer: string, specifier: string): string {
    const [folder, wanted] = [folderOf(importer), withoutExtension(specifier)];
    const target = posix.join(folder, wanted);
    if (present.has(target) || present.has(posix.join(target, "index"))) return specifier;
    const stem = nameOf(wanted).toLowerCase();
    named ??= byName(paths);
    const candidates = named.get(ANOTHER_EXERCISE.test(wanted) ? stem : `./${folder}${stem}`);
    if (candidates?.length !== 1 || candidates[0] === importer) return specifier;
    // Escaped for either kind of quotes, since a path may hold an apostrophe.
    return `./${posix.relative(`/${folder}`, `/${candidates[0]}`)}`.replace(/["']/g, "\\$&");
  }

  for (const [path, text] of Object.entries(files)) {
    if (IN_PLACE.test(path)) continue;
    files[path] = text.replace(RELATIVE_IMPORT, (_, start, specifier) => start + repaired(path, specifier));
  }
}
