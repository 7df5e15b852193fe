import { statSync } from "node:fs";
import { CourseError } from "@vecgrade/harness";
import { causeOf, isTar, openTar, openZip } from "@vecgrade/harness/archive";
import { inOrder } from "../order.ts";
import { readFolders } from "./folders.ts";
import type { Download, HandIn, Hints, Person } from "./hand-in.ts";
import { type Item, itemsInArchive, itemsOnDisk } from "./item.ts";
import type { Reading } from "./reading.ts";
import { recognise } from "./recognise.ts";

const ZIP_ENTRIES = 1_000_000;

async function listItems(source: string): Promise<{ items: Item[]; isArchive: boolean; close(): void }> {
  const stat = statSync(source, { throwIfNoEntry: false });
  if (!stat) throw new CourseError(`There is no file or folder ${source}.`);
  if (stat.isDirectory()) return { items: itemsOnDisk(source), isArchive: false, close: () => {} };
  const opening = isTar(source) ? openTar(source, undefined, () => true) : openZip(source, ZIP_ENTRIES);
  const { entries, close } = await opening.catch((error) => {
    throw new CourseError(`${source} ${causeOf(error)}`);
  });
  return { items: itemsInArchive(entries), isArchive: true, close };
}

/** Two submissions under one id, such as ann/ and ann.zip, are both kept, and neither gets the plain id. */
function withDistinctIds(handIns: Reading["handIns"]): HandIn[] {
  const uses = new Map<string, number>();
  for (const { id } of handIns.flatMap(({ people }) => people)) uses.set(id, (uses.get(id) ?? 0) + 1);
  function distinct(person: Person, origin: string): Person {
    const { id } = person;
    if (uses.get(id) === 1) return person;
    let candidate = `${id} (${origin})`;
    for (let n = 2; uses.has(candidate); n++) candidate = `${id} (${origin} ${n})`;
    uses.set(candidate, 1);
    return { ...person, id: candidate, sharedId: id };
  }
  return handIns.map(({ origin, people, ...handIn }) => ({
    ...handIn,
    people: people.map((person) => distinct(person, origin)),
  }));
}

/** Lists a class's submissions, zipped or unpacked. A folder added to a platform's download is one more student. */
export async function openDownload(source: string, hints: Hints): Promise<Download> {
  const { items, isArchive, close } = await listItems(source);
  try {
    const { platform, handIns: known, rest, ambiguous = [] } = await recognise(items, isArchive, hints);
    const { handIns: added, rest: strays } = readFolders(rest, hints);
    const handIns = withDistinctIds([...known, ...added]).sort((a, b) => inOrder(a.people[0].id, b.people[0].id));
    if (handIns.length + ambiguous.length === 0) {
      throw new CourseError(
        `${source} holds no submissions. It should have a folder or a zip for each student, ` +
          "or be a download from Canvas, Moodle or Gradescope.",
      );
    }
    return {
      platform,
      handIns,
      strays: strays.map(({ name }) => name).sort(inOrder),
      ambiguous: ambiguous.sort(inOrder),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
