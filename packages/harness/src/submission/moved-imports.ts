import { posix } from "node:path";
import type { Sources } from "@vecgrade/sandbox";
import { folderOf, nameOf, originalStem } from "./names.ts";
import type { Submission } from "./submission.ts";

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
 * Uploading flattens folders and renames copies, which breaks imports that worked at home. An import that leads
 * nowhere is taken to mean the one file of its name beside the importer, or, for another exercise's file, anywhere.
 */
export function sourcesOf({ files, unreadable }: Submission): Required<Sources> {
  let named: Map<string, string[]> | undefined;
  return {
    files,
    findMoved(importer, specifier): string | undefined {
      if (IN_PLACE.test(importer)) return undefined;
      const [folder, wanted] = [folderOf(importer), withoutExtension(specifier)];
      const stem = nameOf(wanted).toLowerCase();
      named ??= byName([...Object.keys(files), ...Object.keys(unreadable)]);
      // A file that is there but could not be read must not give way to another of its name.
      const target = posix.join(folder, wanted);
      if (named.get(stem)?.some((path) => withoutExtension(path) === target)) return undefined;
      const [path, rival] = named.get(ANOTHER_EXERCISE.test(wanted) ? stem : `./${folder}${stem}`) ?? [];
      return rival === undefined && path !== importer ? path : undefined;
    },
  };
}
