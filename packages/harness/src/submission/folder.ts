import { type Dirent, existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { resolve, sep } from "node:path";
import { COURSE_FOLDERS, isCheckout } from "./checkout.ts";
import { causeOf, type Entry, failedEntry, fileEntry } from "./entry.ts";
import { LIMITS, tooManyEntries } from "./limits.ts";
import { isArchive, isClutter, isSource } from "./names.ts";

/** The names that are set aside for one child of a course copy. Every plain `grade` comes here, so it goes no deeper. */
function setAsideIn(folder: string, child: Dirent): string[] {
  const { name } = child;
  if (!child.isDirectory()) return isArchive(name) ? [name] : [];
  if (COURSE_FOLDERS.includes(name.toLowerCase())) return [];
  try {
    return readdirSync(folder + name).flatMap((inner) => (isSource(inner) ? `${name}/${inner}` : []));
  } catch (error) {
    causeOf(error);
    return [];
  }
}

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
        if (isClutter(name)) continue;
        const [path, onDisk] = [prefix + name, folder + name];
        if (isCourses) {
          for (const aside of setAsideIn(folder, child)) {
            entries.push({ path: prefix + aside, size: 0, isSetAside: true, read: () => readFileSync(folder + aside) });
          }
        } else if (child.isDirectory()) prefixes.push(`${path}/`);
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
