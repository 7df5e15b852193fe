import type { Item } from "./item.ts";
import type { Reading } from "./reading.ts";

/** An archive that cannot be opened is still a student, whose report then says so. */
const ARCHIVE = /\.(?:zip|rar|7z|tgz|tar(?:\.\w+)?)$/i;

const isStudents = ({ name, isFolder }: Item): boolean => isFolder || ARCHIVE.test(name);

/** One folder or zip for each student. */
export function readFolders(items: Item[]): Reading {
  const handIns = items.filter(isStudents).map(({ name, isFolder, read }) => {
    const id = isFolder ? name : name.replace(ARCHIVE, "");
    return { people: [{ id, name: id }], origin: name, read };
  });
  return { handIns, rest: items.filter((item) => !isStudents(item)) };
}
