import { ARCHIVE } from "@vecgrade/harness/archive";
import type { Hints } from "./hand-in.ts";
import type { Item } from "./item.ts";
import type { Reading } from "./reading.ts";

/** An archive that cannot be opened is still a student, whose report then says so. */
const isStudents = ({ name, isFolder }: Item): boolean => isFolder || ARCHIVE.test(name);

/** One folder or zip for each student. */
export function readFolders(items: Item[], { exercises }: Hints): Reading {
  const handIns = items.filter(isStudents).map(({ name, isFolder, read }) => {
    const id = isFolder ? name : name.replace(ARCHIVE, "");
    return { people: [{ id, name: id }], origin: name, read: () => read(exercises) };
  });
  return { handIns, rest: items.filter((item) => !isStudents(item)) };
}
