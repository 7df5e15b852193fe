import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { resolve, sep } from "node:path";
import { isCheckout } from "./checkout.ts";
import { type Entry, failedEntry, fileEntry } from "./entry.ts";
import { LIMITS, tooManyEntries } from "./limits.ts";
import { isClutter, isSource } from "./names.ts";

/** Lists what may matter in a folder. It never passes through a link, or into a course's own folders. */
export function folderEntries(root: string): Entry[] {
  const entries: Entry[] = [];
  // Paths are joined by hand, since `join` would take most of the time of a walk.
  const top = resolve(root) + sep;
  const prefixes = [""];
  let seen = 0;
  for (const prefix of prefixes) {
    const folder = top + prefix;
    try {
      const children = readdirSync(folder, { withFileTypes: true });
      seen += children.length;
      const names = new Set(children.map(({ name }) => name.toLowerCase()));
      const isCourse = isCheckout((path) => (path.includes("/") ? existsSync(folder + path) : names.has(path)));
      for (const child of children) {
        const { name } = child;
        const isCourses = isCourse && name.toLowerCase() !== "exercises" && !(child.isFile() && isSource(name));
        if (isClutter(name) || isCourses) continue;
        const [path, onDisk] = [prefix + name, folder + name];
        if (child.isDirectory()) prefixes.push(`${path}/`);
        else if (child.isSymbolicLink()) {
          entries.push({ path, kind: "link", size: 0, read: () => readlinkSync(onDisk, "buffer") });
        } else if (child.isFile()) entries.push(fileEntry(onDisk, path));
      }
    } catch (error) {
      if (prefix === "") throw error;
      entries.push(failedEntry(prefix.slice(0, -1), error, "folder"));
    }
    if (seen > LIMITS.entries) throw tooManyEntries(LIMITS.entries);
  }
  return entries;
}
